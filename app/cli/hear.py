"""`playbyear hear`: runs recordings through the live listening path, as answers in Snowstorm."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from ...dialogue.engine.speech_input import SpeechInput
from ...dialogue.engine.verdict import TUNED, Tuning, Verdict, judge
from ...dialogue.games.snowstorm.questions import four_tokens, tokens_of
from ...dialogue.language.commands import Correction
from ...models.problem import ModelProblem
from ...models.speech import find
from ...voice.events import Hearing
from ..errors import Problem, cause_of
from ..storage.files import data_folder
from ..storage.settings_file import SettingsFile
from ..text import plain

TOKENS_ASKED = 4


@dataclass(frozen=True)
class Outcome:
    words: str
    verdict: Verdict
    tokens: tuple[int, ...]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a WAV, FLAC, Ogg or MP3 recording")
    parser.add_argument("--model", metavar="FOLDER", help="a Vosk model other than the chosen one")


def run(args: Namespace) -> int:
    from ...portaudio.devices import hush
    from ...voice.device.recordings import RecordingError, read_recording
    from ...voice.ear.ear import hear_recording
    from ...voice.ear.recogniser import ModelError, Recogniser

    hush()  # The MP3 decoder prints its own complaints.
    try:
        recogniser = Recogniser(find(args.model or SettingsFile().load()[0].model, data_folder()))
    except (ModelProblem, ModelError) as error:
        raise Problem(plain(str(error))) from error
    question = four_tokens()
    status = 0
    for name in args.files:
        try:
            samples = read_recording(Path(name))
        except (OSError, RecordingError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else error
            print(f"Cannot hear {plain(name)}: {cause}.", file=sys.stderr)
            status = 1
            continue
        outcome = sum_up(hear_recording(recogniser, samples, question.grammar.phrases, question.takes))
        print(json.dumps({"file": name, **asdict(outcome)}), flush=True)
    return status


def sum_up(hearings: Iterable[Hearing], tuning: Tuning = TUNED) -> Outcome:
    """What a recording's utterances come to: the tokens that flip, or else those that are asked back.

    A correction after a flip gives the tokens that the game would then offer.
    """
    speech, words = SpeechInput(partial(judge, tuning=tuning)), list[str]()
    flipped, asked = list[int](), list[int]()
    for hearing in hearings:
        decision = speech.decide(hearing, four_tokens(flipped=bool(flipped)), hearing.ended)
        words += decision.words
        if isinstance(decision.meaning, Correction) and decision.verdict is not Verdict.IGNORE:
            flipped, asked = [], [*flipped[:-1], *tokens_of(decision.meaning.meaning)]
        elif decision.verdict is not Verdict.IGNORE:
            (flipped if decision.verdict is Verdict.ACT else asked).extend(tokens_of(decision.meaning))
    verdict = Verdict.ACT if flipped else Verdict.ASK if asked else Verdict.IGNORE
    return Outcome(" ".join(words), verdict, tuple(dict.fromkeys(flipped or asked))[:TOKENS_ASKED])
