"""Accuracy on speakers neither trained nor tuned on, through the path of `playbyear hear` and live play."""

import shelve
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import nullcontext

from playbyear.voice.ear.recogniser import Recogniser

from . import corpus, table
from .corpus import NOISE, SENTENCES, WORDS
from .rooms import Rooms
from .scoring import Trial, hear, kinds_of_question, tally_talk, tally_tokens

Row = tuple[str, str, str]
"""A kind of question, a condition and a group."""
TALK = (SENTENCES, WORDS, NOISE)


def arguments(description: str | None) -> Namespace:
    parser = ArgumentParser(description=description)
    corpus.add_arguments(parser)
    parser.add_argument("--elsewhere", type=int, default=6, help="at how many other questions talk is heard")
    parser.add_argument("--keep", metavar="FILE", help="keeps the readings, for the next run to go on from")
    return parser.parse_args()


def trials(args: Namespace, part: str) -> Iterator[tuple[Row, list[Trial]]]:
    clips = corpus.clips(args.recordings, part)
    recogniser, rooms, questions = Recogniser(args.model, args.whisper), Rooms(clips), kinds_of_question()
    rows = [("tokens", *row) for row in table.ROWS]
    rows += [(kind, "clean", group) for group in TALK for kind in questions]
    with shelve.open(args.keep) if args.keep else nullcontext({}) as kept:
        for kind, condition, group in rows:
            heard: list[Trial] = []
            for number, clip in enumerate(corpus.sample(clips, group, args.most), [*questions].index(kind)):
                if kind != "tokens" and number % (len(questions) - 1) >= args.elsewhere:
                    continue
                if (key := f"{kind} {condition} {clip.file.name} {clip.start}") not in kept:
                    kept[key] = hear(recogniser, rooms.apply(condition, clip), questions[kind])
                heard.append(Trial(clip, kept[key]))
            if heard:
                yield (kind, condition, group), heard


def main() -> None:
    table.print_headings(*table.HEADINGS)
    for (kind, condition, group), heard in trials(arguments(__doc__), "report"):
        if (kind, group) == ("tokens", TALK[0]):
            table.print_headings("Group", "Question", "Clips", "Made a move", "Other reply", "Asked back")
        if group in TALK:
            table.print_row((group, kind), tally_talk(heard, kinds_of_question()[kind]), "wrong other asked")
        else:
            table.print_row((condition, group), tally_tokens(heard))


if __name__ == "__main__":
    main()
