"""What the pieces of Snowstorm Scramble are called, and how and where they sound."""

from ....core.snowstorm.setup import COLUMNS, Face, Space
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


def name(face: Face) -> str:
    return face.value if face is Face.TOYS else face.value.capitalize()


def price(space: Space) -> str:
    return name(space.face) if space.count == 1 else f"{space.count} {name(space.face).removesuffix('s')}s"


def tokens(space: Space) -> str:
    """The price in full, for sentences in which a bare name would be taken for the friend."""
    return counted(space.count, f"{name(space.face)} token")


def at_token(token: int, face: Face | None, text: str) -> Line:
    """`text` from the token's place, after the sound of its face if that is known."""
    row, column = divmod(token - 1, COLUMNS)
    # Half the usual range of pitch keeps each face's sound recognisable in every row.
    pitch = row_pitch(row + 1, COLUMNS) / 2
    return cued(SOUNDS[face] if face else shared_sounds.EMPTY, text, place(column + 1, COLUMNS), pitch)
