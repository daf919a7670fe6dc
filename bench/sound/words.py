"""Has Whisper transcribe the mixed narration, to show whether cues mask it and names are said properly.

It needs torch and transformers, and piper-tts for --piper. Each game is played by computer players, and the
same stretches of its narration are rendered with no cues, with the usual ones and with the loudest.
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from transformers import pipeline

from playbyear.audio.mixing.wav import rendered
from playbyear.audio.samples import RATE, Samples
from playbyear.audio.shaping import resampled
from playbyear.audio.style import Style
from playbyear.core.match import Match
from playbyear.core.referee import Referee
from playbyear.core.rules import Level, Options
from playbyear.dialogue.engine.context import Context
from playbyear.dialogue.games.catalogue import GAMES, RESPELLINGS
from playbyear.dialogue.games.guide import Guide
from playbyear.dialogue.line import Line
from playbyear.dialogue.settings import Settings

WHISPER_RATE = 16_000
# Whisper hears 30 seconds at a time.
WORDS_A_STRETCH = 40
NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
)
NAMES = ("bumparena", "snowstorm", "rudolph", "hermey", "yukon", "bumble")
SAME_SOUND = {
    "bump arena|bumperina": "bumparena",
    "snow storm": "snowstorm",
    "rudolf": "rudolph",
    "herm(?:ie|y|i|ee)": "hermey",
    "uconn": "yukon",
}


def stretches(game: str, count: int, seed: int) -> list[list[Line]]:
    """Runs of lines spread evenly through one game, the first of them its opening."""
    match = Match.begin(GAMES[game].rules, ["Lucy", "Peter"], Options(Level.CLASSIC), seed)
    context = Context()
    guide = Guide(context, Referee(match), from_start=True)
    guide.presenter.welcome()
    while guide.in_play:
        guide.play(guide.referee.match.robot_move())
    runs: list[list[Line]] = [[]]
    for line in context.outbox.lines:
        if sum(len(each.text.split()) for each in runs[-1]) >= WORDS_A_STRETCH:
            runs.append([])
        runs[-1].append(line)
    return [runs[at * len(runs) // count] for at in range(min(count, len(runs)))]


def plain(text: str) -> list[str]:
    text = " ".join(re.findall(r"[a-z]+|\d+", text.lower().replace("'", "")))
    for spelling, name in SAME_SOUND.items():
        text = re.sub(rf"\b(?:{spelling})(?=s?\b)", name, text)
    spelled = {str(number): word for number, word in enumerate(NUMBERS.split())}
    return [spelled.get(word, word) for word in text.split()]


def edits(said: Sequence[str], heard: Sequence[str]) -> int:
    row = list(range(len(heard) + 1))
    for at, word in enumerate(said, 1):
        above, row = row, [at]
        for column, other in enumerate(heard):
            row.append(min(above[column + 1] + 1, row[column] + 1, above[column] + (word != other)))
    return row[-1]


def score(runs: list[list[Line]], style: Style, transcribe: Callable[[Samples], str], show: bool) -> str:
    wrong = total = 0
    names_said, names_heard = Counter[str](), Counter[str]()
    for run in runs:
        mono = np.concatenate(list(rendered(run, style))).mean(axis=1)
        said = plain(" ".join(line.text for line in run))
        heard = plain(transcribe(resampled(mono, RATE, WHISPER_RATE)))
        if show:
            print("  said: ", *said, "\n  heard:", *heard)
        wrong, total = wrong + edits(said, heard), total + len(said)
        wanted = Counter(word for word in said if word in NAMES)
        names_said += wanted
        names_heard += wanted & Counter(heard)
    names = ", ".join(f"{name} {names_heard[name]}/{names_said[name]}" for name in NAMES)
    return f"{wrong / total:.1%} of {total} words wrong; {names}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="openai/whisper-small")
    parser.add_argument("--stretches", type=int, default=4, help="from each game")
    parser.add_argument("--seed", type=int, default=2, help="game 1 was used for tuning")
    parser.add_argument("--piper", type=Path, help="a Piper voice's .onnx file")
    parser.add_argument("--voice", default="")
    parser.add_argument("--show", action="store_true", help="print the transcripts")
    args = parser.parse_args()
    whisper = pipeline("automatic-speech-recognition", args.model)

    def transcribe(mono: Samples) -> str:
        options = {"language": "en", "num_beams": 1, "max_new_tokens": 110}
        return whisper({"raw": mono, "sampling_rate": WHISPER_RATE}, generate_kwargs=options)["text"]

    runs = [run for game in GAMES for run in stretches(game, args.stretches, args.seed)]
    usual = Settings()
    style = Style(
        "loudspeakers", args.voice, usual.rate, usual.speech_volume, usual.cue_volume, args.piper, RESPELLINGS
    )
    for name, volume in (("No cues", 0), ("Usual cues", usual.cue_volume), ("Loudest cues", 100)):
        print(f"{name}: {score(runs, replace(style, cue_volume=volume), transcribe, args.show)}", flush=True)


if __name__ == "__main__":
    main()
