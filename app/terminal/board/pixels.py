"""Big shapes out of half-block characters. A pixel is one column wide and half a row high: about square."""

from string import ascii_uppercase, digits

Pixels = set[tuple[int, int]]
"""The lit places, as x and y from the top left."""

BLOCKS = " ▀▄█"

_FONT = """
.###. .#. .###. ####. #..#. ##### .###. ##### .###. .###. .###. ####. .###. ###.. ##### ##### .###. #...#
#...# ##. #...# ....# #..#. #.... #.... ....# #...# #...# #...# #...# #...# #..#. #.... #.... #...# #...#
#...# .#. ....# ....# #..#. ####. #.... ...#. #...# #...# #...# #...# #.... #...# #.... #.... #.... #...#
#...# .#. ...#. .###. ##### ....# ####. ..#.. .###. .#### ##### ####. #.... #...# ####. ####. #.### #####
#...# .#. ..#.. ....# ...#. ....# #...# ..#.. #...# ....# #...# #...# #.... #...# #.... #.... #...# #...#
#...# .#. .#... ....# ...#. #...# #...# ..#.. #...# ....# #...# #...# #...# #..#. #.... #.... #...# #...#
.###. ### ##### ####. ...#. .###. .###. ..#.. .###. .###. #...# ####. .###. ###.. ##### #.... .#### #...#

##### ..### #...# #.... #...# #...# ..###.. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
..#.. ...#. #..#. #.... ##.## ##..# .#...#. #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
..#.. ...#. #.#.. #.... #.#.# ##..# #.....# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
..#.. ...#. ##... #.... #.#.# #.#.# #.....# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
..#.. ...#. #.#.. #.... #...# #..## #.....# #.... #.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
..#.. #..#. #..#. #.... #...# #..## .#...#. #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
##### .##.. #...# ##### #...# #...# ..###.. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
"""
_LETTERS = [
    rows
    for band in _FONT.split("\n\n")
    for rows in zip(*map(str.split, band.strip().split("\n")), strict=True)
]
_SHAPES = dict(zip(digits + ascii_uppercase, _LETTERS, strict=True))
LETTER_HEIGHT = 7


def lettering(text: str, width: int, height: int) -> Pixels:
    """`text` centred and as big as fits; nothing if it does not fit or has no big form."""
    if not text or any(letter not in _SHAPES for letter in text):
        return set()
    lines = [".".join(_SHAPES[letter][y] for letter in text) for y in range(LETTER_HEIGHT)]
    scale = min(width // len(lines[0]), height // LETTER_HEIGHT)
    across, down = len(lines[0]) * scale, LETTER_HEIGHT * scale
    left, top = (width - across) // 2, (height - down) // 2
    return {
        (left + x, top + y)
        for y in range(down)
        for x in range(across)
        if lines[y // scale][x // scale] == "#"
    }


def disc(width: int, height: int) -> Pixels:
    radius = min(width, height) / 2
    return {
        (x, y)
        for y in range(height)
        for x in range(width)
        if (x + 0.5 - width / 2) ** 2 + (y + 0.5 - height / 2) ** 2 <= radius**2
    }


def slope(width: int, height: int, start: float, end: float) -> Pixels:
    """A thick line across the whole width. `start` and `end` run from 0 at the top to 1 at the bottom."""
    thickness = max(2, height // 3)
    tops = (int((start + (end - start) * (x + 0.5) / width) * (height - thickness + 1)) for x in range(width))
    return {(x, top + y) for x, top in enumerate(tops) for y in range(thickness)}


def dashes(width: int, height: int) -> Pixels:
    """A broken line down the middle."""
    return {(x, y) for x in ((width - 1) // 2, width // 2) for y in range(0, height, 2)}


def as_text(pixels: Pixels, width: int, rows: int) -> list[str]:
    return [
        "".join(BLOCKS[((x, 2 * row) in pixels) + 2 * ((x, 2 * row + 1) in pixels)] for x in range(width))
        for row in range(rows)
    ]
