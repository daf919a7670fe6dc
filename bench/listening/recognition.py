"""Accuracy on speakers neither trained nor tuned on, through the path of `playbyear hear` and live play."""

from argparse import ArgumentParser

from playbyear.voice.ear.recogniser import Recogniser

from . import corpus
from .rooms import CONDITIONS, Rooms
from .scoring import Trial, hear, tally
from .table import Table, groups_for


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    parser.add_argument("--most", type=int, default=10_000, help="clips of each group, evenly spread")
    args = parser.parse_args()
    clips = corpus.clips(args.recordings, "report")
    recogniser, rooms, table = Recogniser(args.model), Rooms(clips), Table()
    everything: list[Trial] = []
    for condition in CONDITIONS:
        for group in groups_for(condition):
            trials = hear(recogniser, corpus.sample(clips, group, args.most), rooms, condition)
            table.add(condition, group, tally(trials, group))
            everything += trials
    seconds = sum(trial.seconds for trial in everything)
    load = sum(trial.cpu_seconds for trial in everything) / seconds
    print(f"\n{seconds / 60:.0f} minutes of recordings took {load:.1%} of one core.")


if __name__ == "__main__":
    main()
