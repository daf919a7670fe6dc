"""`playbyear replay`: narrate a saved game, aloud or into a file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ...audio.events import SoundError
from ...core.match import Match
from ...core.referee import Referee
from ...dialogue.engine.context import Context
from ...dialogue.engine.question import Flow
from ...dialogue.games.guide import Guide
from ..errors import Problem
from ..session.devices import style_of
from ..storage.saves import is_save, read_save
from ..storage.storage import Storage
from ..text import plain
from .launch import add_flags, launch


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE", help="a saved game")
    parser.add_argument("--wav", type=Path, metavar="FILE", help="write a stereo WAV file instead of playing")
    add_flags(parser)


def run(args: Namespace) -> int:
    if not args.wav:
        args.listen = "off"
        return launch(
            args, lambda context, _storage: _replay(context, read_save(args.save)), first_start=False
        )
    from ...audio.mixing.wav import write_wav

    context = Context(Storage().settings)
    _tell(context, read_save(args.save))
    if is_save(args.wav):
        raise Problem("That would overwrite a save: give the WAV file another name.")
    try:
        seconds = write_wav(context.outbox.lines, style_of(context.settings), args.wav)
    except SoundError as error:
        raise Problem(str(error)) from error
    print(f"Wrote {seconds:.0f} seconds to {plain(str(args.wav))}.")
    return 0


def _tell(context: Context, match: Match) -> None:
    Guide(context, Referee(match), from_start=True).replay()
    if not match.over:
        context.narrator.say("The game is not finished.")


def _replay(context: Context, match: Match) -> Flow:
    _tell(context, match)
    yield from ()
