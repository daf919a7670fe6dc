"""A third game, written as any new one would be: find the key behind one of six doors.

Run as a program, it is `playbyear` with this game on the list.
"""

import sys
from dataclasses import dataclass, replace

from playbyear.core.chance import Chance
from playbyear.core.codec import FLAG, SEED, optional, record, several, tagged, whole
from playbyear.core.errors import IllegalMoveError
from playbyear.core.match import Match
from playbyear.core.rules import HouseRule, Options, Rules
from playbyear.dialogue.engine.question import Answer, Question, Suggestion
from playbyear.dialogue.games import catalogue
from playbyear.dialogue.games.presenter import GameEntry, Presenter, Tutorial
from playbyear.dialogue.grid import Cell, Disc, Grid
from playbyear.dialogue.instruments import BELL
from playbyear.dialogue.language.commands import Command
from playbyear.dialogue.language.phrasebook import Phrasebook
from playbyear.dialogue.language.words import NUMBERS, counted
from playbyear.dialogue.line import Sound, cued, place
from playbyear.dialogue.settings import ON_OR_OFF, Setting
from playbyear.dialogue.tones import Strike

DOORS = range(1, 7)
EASY = HouseRule("easy", False, FLAG)
CREAK = Sound("A door", Strike(BELL, 84, 0.2))


@dataclass(frozen=True)
class State:
    seed: int
    players: int
    key: int
    seat: int
    opened: tuple[int, ...] = ()
    turn: int = 1
    winners: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Open:
    door: int

    def __str__(self):
        return f"open {self.door}"


@dataclass(frozen=True)
class Opened:
    door: int
    found: bool


def start(players, options, seed):
    key = DOORS[0] if options.of(EASY) else Chance(seed, "rules", 0).pick(DOORS)
    return State(seed, players, key, options.first), ()


def legal_moves(opened):
    return [Open(door) for door in DOORS if door not in opened]


def apply(state, move):
    if move not in legal_moves(state.opened):
        raise IllegalMoveError("That door is open.")
    found = move.door == state.key
    after = replace(state, opened=(*state.opened, move.door), winners=(state.seat,) if found else None)
    return replace(after, seat=(state.seat + 1) % state.players, turn=state.turn + 1), (
        Opened(move.door, found),
    )


RULES = Rules(
    name="doors",
    title="Doors",
    players=range(1, 4),
    sides=lambda players: players,
    start=start,
    view=lambda state, _seat: state.opened,
    legal_moves=legal_moves,
    apply=apply,
    robot=lambda view, _level, chance: chance.pick(legal_moves(view)),
    rewind=lambda _now, earlier: earlier,
    state_codec=lambda _players: record(
        State,
        seed=SEED,
        players=whole(),
        key=whole(),
        seat=whole(),
        opened=several(whole()),
        turn=whole(),
        winners=optional(several(whole())),
    ),
    event_codec=lambda _players: tagged(open=(Opened, {"door": whole(), "found": FLAG})),
    house_rules=(EASY,),
)
ANSWERS = Phrasebook({f"{NUMBERS[door]}|open {NUMBERS[door]}": Open(door) for door in DOORS})


class DoorsPresenter(Presenter):
    queries = Phrasebook({"how many are shut": Command.SCORE})

    def welcome(self):
        self.narrator.say("Find the key.")

    def tell(self, event):
        self.narrator.say(self._at(event.door, "The key!" if event.found else "Nothing."))

    def question(self):
        answers = tuple(Answer(NUMBERS[move.door]) for move in legal_moves(self.view))
        return Question(
            f"{self.players[self.place.mover].name}, which door?", answers, (ANSWERS,), on_board=True
        )

    def moves(self, meaning):
        return [meaning]

    def answer(self, query):
        about_the_game = query in (Command.SCORE, Command.STATUS, Command.BOARD, Command.WHOSE_TURN)
        return [f"{counted(len(legal_moves(self.view)), 'door')} shut."] if about_the_game else []

    def hint(self, chance):
        move = chance.pick(legal_moves(self.view))
        return Suggestion(f"Open {move.door}?", move)

    def grid(self):
        cells = [
            Cell(Disc() if door in self.view else "Q", self._at(door, f"Door {door}."), pick=f"open {door}")
            for door in DOORS
        ]
        return Grid((tuple(cells[:3]), tuple(cells[3:])), notes=("Find the key",))

    def _at(self, door, text):
        return cued(CREAK, text, place((door - 1) % 3 + 1, 3))


GAME = GameEntry(
    rules=RULES,
    presenter=DoorsPresenter,
    phrases="doors",
    who_starts="Who is tallest?",
    topics={"winning": "Find the key to win."},
    sounds=(CREAK,),
    tutorial=Tutorial(
        lambda: Match.begin(RULES, ["Panda"], Options(house={EASY.name: True}), 0),
        lambda _view: ["Try the first door."],
        3,
        "That is all.",
    ),
    settings=(
        Setting("easy_key", False, "Whether the key is first", "easy key", ON_OR_OFF, house_rule=EASY.name),
    ),
)


def add_to_the_list(put):
    """What one more name in the list of games comes to."""
    put(catalogue.GAMES, RULES.name, GAME)
    put(catalogue.RULES, RULES.name, RULES)
    put(catalogue.SETTINGS, GAME.settings[0].name, GAME.settings[0])


if __name__ == "__main__":
    add_to_the_list(dict.__setitem__)
    from playbyear.app.cli.main import main

    sys.exit(main())
