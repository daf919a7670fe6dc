"""Accuracy on speakers neither trained nor tuned on, through the path of `playbyear hear` and live play."""

from argparse import ArgumentParser

import corpus
from rooms import CONDITIONS, Rooms
from scoring import Trial, hear, tally
from table import Table, groups_for

from playbyear.voice.recogniser import Recogniser


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    args = parser.parse_args()
    clips = corpus.clips(args.recordings, "report")
    recogniser, rooms, table = Recogniser(args.model), Rooms(clips), Table()
    everything: list[Trial] = []
    for condition in CONDITIONS:
        for group in groups_for(condition):
            trials = hear(recogniser, (clip for clip in clips if clip.group == group), rooms, condition)
            table.add(condition, group, tally(trials, group))
            everything += trials
    seconds = sum(trial.seconds for trial in everything)
    load = sum(trial.cpu_seconds for trial in everything) / seconds
    print(f"\n{seconds / 60:.0f} minutes of recordings took {load:.1%} of one core.")


if __name__ == "__main__":
    main()
