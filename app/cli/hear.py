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
    """What a recording's utterances come to: the tokens that flip, or else those that are asked back."""
    question, speech = four_tokens(), SpeechInput(partial(judge, tuning=tuning))
    decisions = [speech.decide(hearing, question, hearing.ended) for hearing in hearings]
    words = " ".join(word for decision in decisions for word in decision.words)
    for verdict in (Verdict.ACT, Verdict.ASK):
        if tokens := [n for each in decisions if each.verdict is verdict for n in tokens_of(each.meaning)]:
            return Outcome(words, verdict, tuple(dict.fromkeys(tokens))[:TOKENS_ASKED])
    return Outcome(words, Verdict.IGNORE, ())
