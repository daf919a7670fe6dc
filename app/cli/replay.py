"""`playbyear replay`: narrate a saved game, aloud or into a file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ...audio.events import SoundError
from ...core.match import Match
from ...dialogue.engine.question import Script
from ...dialogue.engine.stage import Stage
from ...dialogue.games.catalogue import GAMES
from ...dialogue.games.table import Table
from ...dialogue.line import Line
from ..errors import Problem
from ..session.devices import style_of
from ..storage.memory import Memory
from ..storage.saves import read_save
from ..text import plain
from .launch import add_flags, launch


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE", help="a saved game")
    parser.add_argument("--wav", type=Path, metavar="FILE", help="write a stereo WAV file instead of playing")
    add_flags(parser)


def run(args: Namespace) -> int:
    if not args.wav:
        args.listen = "off"
        return launch(args, lambda stage, _memory: _replay(stage, read_save(args.save)), first_start=False)
    from ...audio.mixing.wav import write_wav

    stage = Stage(Memory().settings)
    _tell(stage, read_save(args.save))
    if args.wav.exists() and args.wav.samefile(args.save):
        raise Problem("That would overwrite the save: give the WAV file another name.")
    try:
        seconds = write_wav(
            [line for line in stage.take() if isinstance(line, Line)], style_of(stage.settings), args.wav
        )
    except SoundError as error:
        raise Problem(str(error)) from error
    print(f"Wrote {seconds:.0f} seconds to {plain(str(args.wav))}.")
    return 0


def _tell(stage: Stage, match: Match) -> None:
    Table(stage, GAMES[match.rules.name], match).replay()
    if not match.over:
        stage.say("The game is not finished.")


def _replay(stage: Stage, match: Match) -> Script[None]:
    _tell(stage, match)
    yield from ()
