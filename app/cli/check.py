"""`playbyear check`: tests speakers, voice, model and microphone, and says how to mend what fails."""

from argparse import ArgumentParser, Namespace
from contextlib import closing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--devices", action="store_true", help="only list the speakers and microphones")


def run(args: Namespace) -> int:
    from .checkup import Checkup, device_lines

    if args.devices:
        print(*device_lines(), sep="\n")
        return 0
    with closing(Checkup()) as checkup:
        return 0 if checkup.run() else 1
