"""What each threshold of dialogue/verdict.py buys, on the speakers that are never reported on."""

from argparse import ArgumentParser
from dataclasses import replace

from playbyear.dialogue.engine.verdict import TUNED
from playbyear.voice.ear.recogniser import Recogniser

from . import corpus
from .corpus import ADULT, NARROW, SENTENCES, WORDS
from .rooms import Rooms
from .scoring import Trial, hear, tally
from .table import share

STEPS = (-2, -1, 0, 1, 2)


def sweep(trials: list[Trial]) -> None:
    print(
        "| Threshold | Value | Numbers right | Numbers asked | Numbers wrong | Words acted on | Words asked "
        "| Sentences acted on | Sentences asked |"
    )
    print("|---" * 9 + "|")
    for name in ("act_over_talk", "act_over_rivals", "more_words", "ask_over_talk"):
        for step in STEPS:
            value = getattr(TUNED, name) + step
            thresholds = replace(TUNED, **{name: value})
            numbers = tally(trials, ADULT, thresholds) + tally(trials, NARROW, thresholds)
            cells = [share(numbers, what) for what in ("right", "asked", "wrong")]
            for group in (WORDS, SENTENCES):
                counts = tally(trials, group, thresholds)
                cells += [share(counts, "wrong"), share(counts, "asked")]
            print(f"| {name} | {value:g} | {' | '.join(cells)} |")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    args = parser.parse_args()
    clips = corpus.clips(args.recordings, "tune")
    sweep(hear(Recogniser(args.model), clips, Rooms(clips), "clean"))


if __name__ == "__main__":
    main()
