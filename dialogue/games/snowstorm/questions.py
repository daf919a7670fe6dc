"""The two questions of Snowstorm Scramble: roll, and which token."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cache

from ....core.errors import IllegalMoveError
from ....core.snowstorm.play import check
from ....core.snowstorm.setup import BUMBLE_TRACK, TOKENS, Face, Setup
from ....core.snowstorm.state import Flip, Move, Roll, Table, View
from ....core.snowstorm.walking import wanted
from ...engine.question import SAY, Answer, Question
from ...language.people import nicknames
from ...language.phrasebook import Parts, Phrasebook
from ...language.sentences import Sayings
from ...language.words import NUMBERS, TENS, counted, listed
from ...line import Sound
from . import sayings
from .names import name, price
from .queries import QUERIES

_TOO_BIG = {"seventeen": 17, "eighteen": 18, "nineteen": 19, **TENS}
_ROLL = Phrasebook({"roll|roll the dice|roll it||roll the die|dice|throw": Roll()})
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


def roll_question(mover: str, cue: Sound, brief: bool) -> Question:
    return Question(
        f"{mover}, roll." if brief else f"{mover}'s turn. {SAY} roll.",
        (Answer("roll"),),
        (_ROLL, _GO),
        others=(FLIPS,),
        sayings=(Sayings({nicknames(mover): "?roll"}, fillers=f"for {nicknames(mover)}"), sayings.ROLLING),
        help=_HELP,
        cue=cue,
        on_board=True,
    )


def token_question(view: View, brief: bool) -> Question:
    # Any friend may need toys, so those say who. They come last, where "for" cannot take in the others.
    wishes = sorted(wanted(view, view.showing).items(), key=lambda wish: wish[0].face is Face.TOYS)
    prices = [
        price(space) + (f" for {listed(map(name, friends))}" if space.face is Face.TOYS else "")
        for space, friends in wishes
    ]
    sought = f"Find {listed(prices, 'or')}." if prices else "Any token will do."
    which = "Which" if not view.flipped else "Last" if view.flips_left == 1 else "Next"
    text = f"{which}?" if brief else f"{which} token?"
    return Question(
        text,
        tuple(Answer(NUMBERS[token], str(token)) for token in view.face_down),
        (FLIPS,),
        f"{SAY} a number from 1 to {len(TOKENS)}.",
        context="" if brief or view.flipped else sought,
        help=(f"{counted(view.flips_left, 'token')} to flip.", sought, *_HELP),
        others=(_ROLL,),
        sayings=(sayings.near_the_last(view), sayings.FLIPPING),
        turn=(view.turn, view.roll),
        on_board=True,
    )


def moves_of(table: Table, meaning: Hashable) -> list[Move]:
    """The moves that an answer asks for. If any of them is illegal, all are refused."""
    moves = [
        item
        for item in (meaning.items if isinstance(meaning, Parts) else [meaning])
        if isinstance(item, Move)
    ]
    for move in moves:
        check(table, move)
    if len(moves) > max(table.flips_left, 1):
        raise IllegalMoveError(f"Too many: only {counted(table.flips_left, 'token')} to flip.")
    return moves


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
