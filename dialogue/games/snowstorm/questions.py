"""The two questions of Snowstorm Scramble: roll, and which token."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache

from ....core.errors import IllegalMoveError
from ....core.snowstorm.play import check
from ....core.snowstorm.setup import BUMBLE_TRACK, FRIENDS, JUNIOR, TOKENS, Face, Setup
from ....core.snowstorm.state import Flip, Move, Roll, Table, View
from ....core.snowstorm.walking import wanted
from ...engine.question import SAY, Answer, Question
from ...language.people import nicknames
from ...language.phrasebook import Parts, Phrasebook
from ...language.sentences import Sayings
from ...language.words import NUMBERS, TENS, counted, listed
from ...sounds import PLAYERS
from . import sayings
from .names import is_junior, name, no_such_token, price, thing
from .queries import QUERIES

_TOO_BIG = {"seventeen": 17, "eighteen": 18, "nineteen": 19, **TENS}
_ROLL = Phrasebook({"roll|roll the dice|roll it||roll the die|dice|throw": Roll()})
_SNOW_PILES = Phrasebook(
    parts={**{NUMBERS[token]: Flip(token) for token in JUNIOR.tokens}, "pile|snow pile": None}, number=Flip
)
FLIPS = Phrasebook(
    parts={
        **{NUMBERS[token]: Flip(token) for token in (*TOKENS, 0)},
        # Vosk takes a number that it does not listen for to be the nearest one that it does.
        **{word: Flip(token) for word, token in _TOO_BIG.items()},
        "flip|token||pick|tokens|turn over|try|choose": None,
    },
    number=Flip,
)
# At the token question, the recogniser would take many a "two" for it.
_GO = Phrasebook({"go||again|yes": Roll()})
_HELP = (
    "You can also ask:",
    "What does Rudolph need?",
    "Rudolph's path.",
    "Where is Bumble?",
)


_JUNIOR_HELP = ("You can also ask:", "Remind me.", "Who is Bumble?", "Where is Bumble?")


def roll_question(view: View, mover: str, brief: bool) -> Question:
    calls = (f"{mover}'s turn.", f"Ready, {mover}?", f"Your go, {mover}.", f"Off we go, {mover}.")
    call = calls[(view.turn - 1) % len(calls) if is_junior(view.setup) else 0]
    return Question(
        f"{mover}, roll." if brief else f"{call} {SAY} roll.",
        (Answer("roll"),),
        (_ROLL, _GO),
        others=(FLIPS,),
        sayings=(Sayings({nicknames(mover): "?roll"}, fillers=f"for {nicknames(mover)}"), sayings.ROLLING),
        help=_JUNIOR_HELP if is_junior(view.setup) else _HELP,
        cue=PLAYERS[view.seat],
        on_board=True,
    )


def token_question(view: View, brief: bool) -> Question:
    junior, sought = is_junior(view.setup), _sought(view)
    which = "Which" if not view.flipped else "Last" if view.flips_left == 1 else "Next"
    question = Question(
        f"{which}?" if brief else f"{which} {thing(view.setup, short=view.turn > 1 or bool(view.flipped))}?",
        tuple(Answer(NUMBERS[token], str(token)) for token in view.face_down),
        (FLIPS,),
        f"{SAY} a number from 1 to {len(TOKENS)}.",
        context="" if brief or view.flipped else sought,
        help=(f"{counted(view.flips_left, 'token')} to flip.", sought, *_HELP),
        others=(_ROLL,),
        sayings=(sayings.near_the_last(view), sayings.flipping(view.setup.rows)),
        turn=(view.turn, view.roll),
        on_board=True,
    )
    if not junior:
        return question
    # The bigger numbers are still listened for, so that they are not taken for small ones.
    return replace(
        question,
        books=(_SNOW_PILES, FLIPS),
        coaching=f"Pick from 1 to {view.setup.token_count}.",
        help=(f"{counted(view.flips_left, 'peek')} left.", sought, *_JUNIOR_HELP),
    )


def _sought(view: View) -> str:
    """Any friend may need toys, so those say who. They come last, where "for" cannot take in the others."""
    wishes = sorted(wanted(view, view.showing).items(), key=lambda wish: wish[0].face is Face.TOYS)
    toys = "the toys" if is_junior(view.setup) else "toys"
    prices = [
        f"{toys} for {_names(friends)}" if space.face is Face.TOYS else price(space)
        for space, friends in wishes
    ]
    return f"Find {listed(prices, 'or')}." if prices else f"Any {thing(view.setup)} will do."


def _names(friends: Sequence[Face]) -> str:
    return "all 3 friends" if len(friends) == len(FRIENDS) else listed(map(name, friends))


def moves_of(table: Table, meaning: Hashable) -> list[Move]:
    """The moves that an answer asks for. If any of them is illegal, all are refused."""
    moves = [
        item
        for item in (meaning.items if isinstance(meaning, Parts) else [meaning])
        if isinstance(item, Move)
    ]
    if is_junior(table.setup) and table.winners is None and (reason := _kind_refusal(table, moves)):
        raise IllegalMoveError(reason)
    for move in moves:
        check(table, move)
    if len(moves) > max(table.flips_left, 1):
        raise IllegalMoveError(f"Too many: only {counted(table.flips_left, 'token')} to flip.")
    return moves


def _kind_refusal(table: Table, moves: list[Move]) -> str:
    """Why a young child's answer will not do, if it will not."""
    tokens = [move.token for move in moves if isinstance(move, Flip)]
    if any(token not in table.setup.tokens for token in tokens):
        return f"{'That is a big number! ' if max(tokens) else ''}{no_such_token(table.setup)}"
    if not table.roll:
        return "First we roll, and then we peek." if tokens else ""
    if len(tokens) < len(moves):
        return "You have rolled already. Now we peek."
    if again := [token for token in tokens if token in table.flipped]:
        return f"We just looked under {again[0]}. Try a different one."
    return f"We only have {counted(table.flips_left, 'peek')}." if len(tokens) > table.flips_left else ""


_FOUR_TO_FLIP = View(setup=Setup(1, max(BUMBLE_TRACK.values())), roll=4, seen={})


@cache
def four_tokens(*, flipped: bool = False) -> Question:
    """What is asked when four tokens are to be flipped. Once one has been `flipped`, it can be corrected."""
    question = token_question(_FOUR_TO_FLIP, brief=False)
    return replace(
        question,
        others=(*question.others, QUERIES),
        sayings=(*question.sayings, sayings.QUERIES),
        corrections=FLIPS if flipped else None,
    )


def tokens_of(meaning: Hashable) -> tuple[int, ...]:
    """The tokens that an answer to `four_tokens` would flip."""
    try:
        return tuple(move.token for move in moves_of(_FOUR_TO_FLIP, meaning) if isinstance(move, Flip))
    except IllegalMoveError:
        return ()
