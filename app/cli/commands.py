"""What each command does. Each returns the exit status."""

import json
from argparse import Namespace
from contextlib import closing, suppress
from dataclasses import replace
from importlib import import_module

from ...audio.events import SoundError
from ...core.errors import SaveError
from ...core.match import Match
from ...core.players import ROBOT, seat
from ...core.referee import Referee
from ...core.rules import Level, Options
from ...dialogue.engine.context import Context
from ...dialogue.engine.question import Flow
from ...dialogue.games.catalogue import GAMES, RULES
from ...dialogue.games.guide import Guide
from ...dialogue.menus import start
from ..errors import Problem
from ..session.devices import style_of
from ..storage.files import replacing
from ..storage.saves import Saves, is_save, read_save
from ..storage.storage import Storage
from ..text import plain
from .launch import as_told, launch


def run(args: Namespace) -> int:
    commands = {"play": _play, "resume": _resume, "replay": _replay, "simulate": _simulate, "check": _check}
    if args.command in ("hear", "models"):
        return import_module(f".{args.command}", __package__).run(args)
    return commands.get(args.command, _menu)(args)


def _menu(args: Namespace) -> int:
    def opening(context: Context, storage: Storage) -> Flow:
        saved, problems = storage.saves.latest_unfinished()
        context.narrator.say(*problems)
        storage.saves.game = saved
        return (yield from start.menu(context, saved.match if saved else None))

    return launch(args, opening, first_start=True)


def _play(args: Namespace) -> int:
    def opening(context: Context, _storage: Storage) -> Flow:
        if args.players is None:
            return start.menu(context, game=GAMES[args.game], level=args.level, seed=args.seed)
        seed = context.machine.new_seed() if args.seed is None else args.seed
        settings = context.settings
        options = replace(start.options_of(settings, args.level), junior=settings.junior)
        named = (player.name for player in seat(args.players) if player.name in settings.junior_players)
        children = args.children or (list(named) if settings.junior else [])
        return start.play(context, Match.begin(RULES[args.game], args.players, options, seed, children))

    return launch(args, opening, first_start=args.players is None)


def _resume(args: Namespace) -> int:
    def opening(context: Context, storage: Storage) -> Flow:
        saved, problems = storage.saves.latest_unfinished()
        if not saved:
            raise Problem(
                problems[0] if problems else "There is no unfinished game: run playbyear to start one."
            )
        context.narrator.say(*problems)
        storage.saves.game = saved
        return start.resume(context, saved.match)

    latest, _ = Saves().latest_unfinished()
    return launch(args, opening, first_start=False, saved=latest.match if latest else None)


def _replay(args: Namespace) -> int:
    def tell(context: Context) -> None:
        Guide(context, Referee(match := read_save(args.save)), from_start=True).replay()
        if not match.over:
            context.narrator.say("The game is not finished.")

    def opening(context: Context, _storage: Storage) -> Flow:
        tell(context)
        yield from ()

    saved = None
    # A save that cannot be read is told of later, aloud.
    with suppress(SaveError):
        saved = read_save(args.save)
    if not args.wav:
        args.listen = "off"
        return launch(args, opening, first_start=False, saved=saved)
    from ...audio.mixing.wav import write_wav

    context = Context(as_told(Storage().settings, saved))
    tell(context)
    if is_save(args.wav):
        raise Problem("That would overwrite a save: give the WAV file another name.")
    try:
        with replacing(args.wav) as file:
            seconds = write_wav(context.outbox.lines, style_of(context.settings), file)
    except SoundError as error:
        raise Problem(str(error)) from error
    print(f"Wrote {seconds:.0f} seconds to {plain(str(args.wav))}.")
    return 0


def _simulate(args: Namespace) -> int:
    from ...core.simulation import simulate, with_children

    rules, options = RULES[args.game], Options(Level(args.level or Level.CLASSIC), junior=args.junior)
    usual = ["child", *[ROBOT] * (rules.players[0] - 1)]
    names = usual if args.players is None else args.players
    # Beginning a match refuses players who could not play.
    match = Match.begin(rules, names, options, 0, args.children)
    tally = simulate(rules, len(names), match.options, args.games, args.seed or 0, with_children(match))
    print(json.dumps({"games": args.games, "wins": tally.wins, "median_turns": tally.median_turns}))
    return 0


def _check(args: Namespace) -> int:
    from .checkup import Checkup, device_lines

    if args.devices:
        print(*device_lines(), sep="\n")
        return 0
    with closing(Checkup()) as checkup:
        return 0 if checkup.run() else 1
