"""Has plain Whisper transcribe the mixed narration, with its cues, characters and music.

It needs torch and transformers. Stretches are taken evenly from a whole game of each kind.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import torch
from transformers import pipeline

from playbyear.app.session.devices import style_of
from playbyear.audio.mixing.mixer import Mixer
from playbyear.audio.mixing.wav import SpokenLine, mixed, spoken
from playbyear.audio.samples import RATE, Samples
from playbyear.audio.shaping import resampled
from playbyear.audio.style import Style
from playbyear.dialogue.line import Line
from playbyear.dialogue.settings import Settings

from .stories import PLAYERS, replies

WHISPER_RATE = 16_000
# Whisper hears 30 seconds at a time.
WINDOW_SECONDS = 29
WORDS_A_STRETCH = 50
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


def stretches(lines: Iterable[Line], count: int) -> list[Line]:
    """Runs of lines spread evenly through a game, the first of them its opening."""
    runs: list[list[Line]] = [[]]
    for line in lines:
        if sum(len(each.text.split()) for each in runs[-1]) >= WORDS_A_STRETCH:
            runs.append([])
        runs[-1].append(line)
    count = min(count, len(runs))
    return [line for at in range(count) for line in runs[at * len(runs) // count]]


def windows(lines: list[SpokenLine], style: Style) -> Iterator[tuple[str, Samples]]:
    """One unbroken mix, cut between lines. Each part comes with its text."""
    mixer, texts, sounds = Mixer(), list[str](), list[Samples]()
    for said in lines:
        sound = np.concatenate(list(mixed(mixer, said, style))).mean(axis=1)
        if sum(map(len, sounds)) + len(sound) > WINDOW_SECONDS * RATE:
            yield " ".join(texts), np.concatenate(sounds)
            texts, sounds = [], []
        texts.append(said.line.text)
        sounds.append(sound)
    yield " ".join(texts), np.concatenate(sounds)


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


def respaced(heard: list[str], said: list[str]) -> list[str]:
    """Two words that Whisper has only written as one are parted again."""
    pairs = {
        first + second: [first, second] for first, second in pairwise(said) if first + second not in said
    }
    return [part for word in heard for part in pairs.get(word, [word])]


def score(lines: list[SpokenLine], style: Style, transcribe: Callable[[Samples], str], show: bool) -> str:
    wrong = strictly = total = 0
    seconds = sum(len(phrase) for said in lines for phrase in said.phrases) / RATE
    names_said, names_heard = Counter[str](), Counter[str]()
    for text, mono in windows(lines, style):
        said = plain(text)
        heard = plain(transcribe(resampled(mono, RATE, WHISPER_RATE)))
        if show:
            print("  said: ", *said, "\n  heard:", *heard)
        wrong, total = wrong + edits(said, respaced(heard, said)), total + len(said)
        strictly += edits(said, heard)
        wanted = Counter(word for word in said if word in NAMES)
        names_said += wanted
        names_heard += wanted & Counter(heard)
    names = ", ".join(f"{name} {names_heard[name]}/{names_said[name]}" for name in names_said)
    rate = f"{wrong} of {total} words wrong, {wrong / total:.1%}, or {strictly} if spacing counts"
    return f"{rate}; {60 * total / seconds:.0f} words a minute; {names}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="openai/whisper-small")
    parser.add_argument("--stretches", type=int, default=8, help="from each game")
    parser.add_argument("--seed", type=int, default=3, help="games 1 and 2 were used for tuning")
    parser.add_argument("--voices", nargs="+", default=["natural"], help="natural, system or both")
    parser.add_argument("--rates", type=int, nargs="+", default=[Settings().rate])
    parser.add_argument("--full", action="store_true", help="the full games, in the usual narration")
    parser.add_argument("--loudest", action="store_true", help="also with the loudest cues and music")
    parser.add_argument("--characters", action="store_true", help="also each character's lines by themselves")
    parser.add_argument("--show", action="store_true", help="print the transcripts")
    args = parser.parse_args()
    torch.set_num_threads(1)
    whisper = pipeline("automatic-speech-recognition", args.model)

    def transcribe(mono: Samples) -> str:
        # Time stamps are Whisper's own default. Without them it can pass over a second speaker.
        options = {"language": "en", "num_beams": 1, "max_new_tokens": 330}
        return whisper(
            {"raw": mono, "sampling_rate": WHISPER_RATE}, return_timestamps=True, generate_kwargs=options
        )["text"]

    def report(name: str, lines: list[SpokenLine], style: Style) -> None:
        print(f"  {name}: {score(lines, style, transcribe, args.show)}", flush=True)

    games = {
        game: [line for reply in replies(game, args.seed, story=not args.full) for line in reply.lines]
        for game in PLAYERS
    }
    for voice, rate in product(args.voices, args.rates):
        style = style_of(Settings(voice=voice, rate=rate, verbosity="normal" if args.full else "story"))
        if voice == "natural" and not style.piper:
            sys.exit("The natural voice is missing: scripts/play.py fetches it.")
        print(f"The {voice} voice at {rate} words a minute")
        for game, lines in games.items():
            report(game, said := list(spoken(stretches(lines, args.stretches), style)), style)
            if args.loudest:
                report(
                    "with the loudest cues and music", said, replace(style, cue_volume=100, music_volume=100)
                )
        if args.characters:
            parts = {line.text: line for lines in games.values() for line in lines if line.character}
            for name in dict.fromkeys(line.character.name for line in parts.values() if line.character):
                own = [line for line in parts.values() if line.character and line.character.name == name]
                report(name, list(spoken(own, style)), style)


if __name__ == "__main__":
    main()
