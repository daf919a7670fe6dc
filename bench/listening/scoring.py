"""Hears clips as `playbyear hear` and live play do, at the tokens and at other kinds of question."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from playbyear.app.cli.hear import sum_up
from playbyear.dialogue.engine.question import Question
from playbyear.dialogue.engine.speech_input import Decision, SpeechInput
from playbyear.dialogue.engine.verdict import TUNED, Tuning, Verdict, judge
from playbyear.dialogue.games.snowstorm.questions import four_tokens
from playbyear.voice.ear.ear import hear_recording
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.events import Hearing
from playbyear.voice.samples import Samples
from rigs.scenes import SCENES

from .corpus import Clip
from .table import count


@dataclass(frozen=True)
class Trial:
    clip: Clip
    hearings: list[Hearing]


@cache
def kinds_of_question() -> dict[str, Question]:
    """Those at which a word can make a move. An offer is a token that the game has asked back."""
    others = ("roll", "offer", "card", "lane", "way", "new_ball")
    return {"tokens": four_tokens()} | {name.replace("_", " "): SCENES[name]().question for name in others}


def hear(recogniser: Recogniser, samples: Samples, question: Question) -> list[Hearing]:
    return hear_recording(recogniser, samples, question.grammar.phrases, question.takes)


def decisions(hearings: Sequence[Hearing], question: Question, tuning: Tuning = TUNED) -> list[Decision]:
    speech = SpeechInput(partial(judge, tuning=tuning))
    return [speech.decide(hearing, question, hearing.ended) for hearing in hearings]


def tally_tokens(trials: Iterable[Trial], tuning: Tuning = TUNED) -> Counter[str]:
    return sum((count(trial.clip, sum_up(trial.hearings, tuning)) for trial in trials), Counter[str]())


def tally_talk(trials: Iterable[Trial], question: Question, tuning: Tuning = TUNED) -> Counter[str]:
    """A clip whose words are truly an answer there is left out."""
    counts = Counter[str]()
    for trial in trials:
        if not question.takes(tuple(trial.clip.text.split())):
            made = decisions(trial.hearings, question, tuning)
            acted = [each.meaning for each in made if each.verdict is Verdict.ACT]
            moved = any(question.is_costly(meaning) and question.accepts(meaning) for meaning in acted)
            asked = any(each.verdict is Verdict.ASK for each in made)
            counts.update(clips=1, wrong=moved, other=bool(acted) and not moved, asked=asked)
    return counts
