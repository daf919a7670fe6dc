"""The parts from which a Bumparena move is said, in any order."""

from dataclasses import dataclass
from enum import Enum, auto

from ....core.bumparena.board import Size, Way
from ....core.bumparena.setup import LANES, ROWS, Card
from ...language.phrasebook import Phrasebook
from ...language.words import NUMBERS


class Slot(Enum):
    """The things that a move may need to be told, in the order in which they are asked for."""

    CARD = auto()
    LANE = auto()
    ROW = auto()
    OPTION = auto()
    WAY = auto()
    SIZE = auto()
    HOMEWARD = auto()


@dataclass(frozen=True)
class Fact:
    slot: Slot
    value: object


@dataclass(frozen=True)
class Number:
    """A number on its own, which answers the open question."""

    value: int


@dataclass(frozen=True)
class Toward:
    """The lane that a ball is to go to, as in "lane 4 to 5"."""

    lane: int


class Word(Enum):
    """Words whose meaning depends on the rest of the phrase and on the hand."""

    BUMPER = "bumper|add bumper"
    BALL = "ball||new ball"
    MOVE = "move"
    DISCARD = "discard"
    PREVIEW = "preview"
    HERE = "||this cell"
    """A place that is only pointed at, which is too little to play a move unasked."""


MOST_PIVOTS = 6


def _numbered(spoken: str, typed: str, real: range) -> dict[str, int]:
    """A phrase for every number. Those off the board are only typed, so that they can be refused by name."""
    return {
        (f"{spoken}||{typed}" if number in real else f"||{spoken}|{typed}").format(word): number
        for number, word in enumerate(NUMBERS)
    }


PARTS = Phrasebook(
    parts={
        "bumper and ball||add bumper and ball|both": Fact(Slot.CARD, Card.BUMPER_AND_BALL),
        "nudge|move one|move ball one": Fact(Slot.CARD, Card.NUDGE),
        "jump|move two|move ball two": Fact(Slot.CARD, Card.JUMP),
        "pivot": Fact(Slot.CARD, Card.PIVOT),
        "||release|release now": Fact(Slot.CARD, Card.RELEASE),
        "small||little": Fact(Slot.SIZE, Size.SMALL),
        "large|big": Fact(Slot.SIZE, Size.LARGE),
        "left": Fact(Slot.WAY, Way.LEFT),
        "right": Fact(Slot.WAY, Way.RIGHT),
        "toward me|towards me|to me||my way|to my goal": Fact(Slot.HOMEWARD, True),
        **{word.value: word for word in Word},
        **{phrase: Number(n) for phrase, n in _numbered("{0}", "", range(len(LANES) + 2)).items()},
        **{
            phrase: Fact(Slot.LANE, n)
            for phrase, n in _numbered("lane {0}|chute {0}", "column {0}", LANES).items()
        },
        **{phrase: Fact(Slot.ROW, n) for phrase, n in _numbered("row {0}", "", ROWS).items()},
        **{
            phrase: Fact(Slot.OPTION, n)
            for phrase, n in _numbered("option {0}", "", range(1, MOST_PIVOTS + 1)).items()
        },
        **{
            f"||{way} {word}|{way} lane {word}": Toward(n)
            for way in ("to", "toward", "into")
            for n, word in enumerate(NUMBERS[:10])
        },
        "send it||add|put|place|play|card|sends|sending|from|at|on|to|into": None,
    },
    openers=("lane", "row"),
    number=Number,
)
