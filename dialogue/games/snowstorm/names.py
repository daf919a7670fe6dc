"""What the pieces of Snowstorm Scramble are called, and how and where they sound."""

from ....core.rules import Level
from ....core.snowstorm.setup import BUMBLE_TRACK, COLUMNS, JUNIOR_TRACK, TOKENS, Face, Setup, Space
from ....core.snowstorm.state import Table
from ... import sounds as shared_sounds
from ...language.words import counted
from ...line import Line, cued, place, row_pitch
from . import sounds

SOUNDS = {
    Face.RUDOLPH: sounds.RUDOLPH,
    Face.HERMEY: sounds.HERMEY,
    Face.YUKON: sounds.YUKON,
    Face.TOYS: sounds.TOYS,
    Face.BUMBLE: sounds.BUMBLE,
}


def is_junior(setup: Setup) -> bool:
    return setup.token_count < len(TOKENS)


def aid_is_on(table: Table) -> bool:
    """The memory aid is for the gentle level."""
    return table.setup.track >= (JUNIOR_TRACK if is_junior(table.setup) else BUMBLE_TRACK)[Level.GENTLE]


def thing(setup: Setup, *, short: bool = False) -> str:
    """What a token is called. A young child can picture a pile of snow."""
    return "token" if not is_junior(setup) else "pile" if short else "snow pile"


def no_such_token(setup: Setup) -> str:
    return f"We only have {setup.token_count} {thing(setup)}s."


def name(face: Face) -> str:
    return face.value if face is Face.TOYS else face.value.capitalize()


def price(space: Space) -> str:
    return name(space.face) if space.count == 1 else f"{space.count} {name(space.face).removesuffix('s')}s"


def tokens(space: Space) -> str:
    """The price in full, for sentences in which a bare name would be taken for the friend."""
    return counted(space.count, f"{name(space.face)} token")


def at_token(setup: Setup, token: int, face: Face | None, text: str) -> Line:
    """`text` from the token's place, after the sound of its face if that is known."""
    row, column = divmod(token - 1, COLUMNS)
    # Half the usual range of pitch keeps each face's sound recognisable in every row.
    pitch = row_pitch(row + 1, setup.rows) / 2
    return cued(SOUNDS[face] if face else shared_sounds.EMPTY, text, place(column + 1, COLUMNS), pitch)
