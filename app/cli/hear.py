"""`playbyear hear`: runs recordings through the live listening path, as answers in Snowstorm."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from ...dialogue.engine.speech_input import HOLD_SECONDS
from ...dialogue.engine.verdict import TUNED, Thresholds, Verdict, judge
from ...dialogue.games.snowstorm.questions import four_tokens, tokens_of
from ...dialogue.language.grammar import Unfinished
from ...dialogue.language.words import Words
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
    from ...audio.device.finding import hush
    from ...voice.device.recordings import RecordingError, read_recording
    from ...voice.ear.ear import hear_recording
    from ...voice.ear.recogniser import ModelError, Recogniser

    hush()  # The MP3 decoder prints its own complaints.
    try:
        recogniser = Recogniser(find(args.model or SettingsFile().load()[0].model, data_folder()))
    except (ModelProblem, ModelError) as error:
        raise Problem(plain(str(error))) from error
    phrases = four_tokens().phrases
    status = 0
    for name in args.files:
        try:
            samples = read_recording(Path(name))
        except (OSError, RecordingError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else error
            print(f"Cannot hear {plain(name)}: {cause}.", file=sys.stderr)
            status = 1
            continue
        outcome = sum_up(hear_recording(recogniser, samples, phrases))
        print(json.dumps({"file": name, **asdict(outcome)}), flush=True)
    return status


def sum_up(hearings: Iterable[Hearing], thresholds: Thresholds = TUNED) -> Outcome:
    """What a recording's utterances come to: the tokens that flip, or else those that are asked back."""
    meaning = four_tokens().meaning
    words: list[str] = []
    tokens: dict[Verdict, list[int]] = {Verdict.ACT: [], Verdict.ASK: []}
    held: Words = ()
    held_until = 0.0
    for hearing in hearings:
        judgement = judge(hearing, meaning, thresholds)
        words += judgement.words
        if judgement.verdict is Verdict.IGNORE:
            continue
        # As in play, a number soon after "not" or "what was" belongs to those words.
        meant = meaning((*held, *judgement.words) if hearing.ended < held_until else judgement.words)
        if meant is None and "not" not in held:
            meant = meaning(judgement.words)
        if isinstance(meant, Unfinished):
            held, held_until = meant.words, hearing.ended + HOLD_SECONDS
        elif meant is not None:
            held = ()
            tokens[judgement.verdict] += tokens_of(meant)
    verdict = next((verdict for verdict, numbers in tokens.items() if numbers), Verdict.IGNORE)
    return Outcome(" ".join(words), verdict, tuple(dict.fromkeys(tokens.get(verdict, ())))[:TOKENS_ASKED])
