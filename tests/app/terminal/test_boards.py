"""The boards as rows of text, at every size."""

from dataclasses import replace
from itertools import permutations
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prompt_toolkit.utils import get_cwidth

from playbyear.app.terminal.board import pixels
from playbyear.app.terminal.board.compact_board import compact_board
from playbyear.app.terminal.board.large_board import large_board
from playbyear.app.terminal.board.large_page import large_page
from playbyear.dialogue.grid import Cell, Disc, Grid, Slope
from playbyear.dialogue.line import Line
from support.boards import bumparena, snowstorm


def text_of(rows):
    return ["".join(text for _, text in row).rstrip() for row in rows]


def with_cell(grid, y, x, **changes):
    rows = [list(row) for row in grid.rows]
    rows[y][x] = replace(rows[y][x], **changes)
    return replace(grid, rows=tuple(map(tuple, rows)))


def test_the_compact_board():
    assert text_of(compact_board(bumparena(), (2, 0), 80)) == [
        "   1   2   3   4   5   6   7   Ben's turn",
        "   .  2o   .   o   .   .   .   Cards: Bumper, Pivot",
        "1  .   .   . : \\:  .   .   .",
        "2> .<  .   .   .   |   .   .",
        "3  .   .   .   . :\\\\: \\\\   .",
        "4  .   .   .   .   .   .   |",
        "5  . [//][//]  .   .   .   |",
        "6  .   .   .   .   .   .   |",
        "     Ana 1         Ben 0",
    ]


def test_notes_go_under_a_board_in_a_narrow_terminal():
    assert text_of(compact_board(bumparena(), None, 40))[-2:] == ["Ben's turn", "Cards: Bumper, Pivot"]


def test_long_names_keep_their_scores():
    grid = replace(bumparena(), footer=("Maximiliana 10", "美美美美美美 2", "Bo 0"))
    footer = text_of(compact_board(grid, None, 80))[-1]
    assert [word for word in footer.split() if word.isdigit()] == ["10", "2", "0"]
    assert get_cwidth(footer) <= 29


@pytest.mark.parametrize(
    "draw", [lambda grid: compact_board(grid, None, 80), lambda grid: large_board(grid, None, 54, 23)]
)
def test_every_state_of_a_cell_differs_without_colour(draw):
    shapes = ("", Disc(), Disc(2), Disc(3), *(Slope(*ends) for ends in permutations((0, 1))), Slope(0, 0.5))
    balls = [{"shape": shape} for shape in (*shapes, Slope(0.5, 0), Slope(0.5, 0.5))]
    marks = [{"trail": True}, {"changed": True}, {"trail": True, "changed": True}]
    pictures = {tuple(text_of(draw(with_cell(bumparena(), 4, 0, **state)))) for state in balls + marks}
    assert len(pictures) == len(balls + marks)


def test_every_token_and_capital_has_a_big_form_of_its_own_at_80_by_24():
    shapes = {frozenset(pixels.lettering(str(text), 12, 9)) for text in (*range(1, 17), *ascii_uppercase)}
    assert len(shapes) == 42
    assert all(shapes)
    assert not any(
        letter.isalnum() for row in text_of(large_board(snowstorm(), None, 54, 23)) for letter in row
    )


@pytest.mark.parametrize(("across", "down"), [(1, 1), (3, 3), (9, 1), (2, 12), (15, 15)])
@pytest.mark.parametrize("text", ["X", "q", "Ñ", "128", "KING"])
def test_any_game_is_drawn_on_both_displays(across, down, text):
    labels = tuple(ascii_uppercase[:across]), tuple(map(str, range(down)))
    empty = Grid(((Cell("", Line()),) * across,) * down, *labels)
    grid = with_cell(empty, down - 1, across - 1, shape=text)
    compact = text_of(compact_board(grid, None, 120))
    assert compact[-1].endswith(text)
    assert len(set(map(len, compact))) == 1
    pages = [text_of(large_page(each, None, ["Which?"], 1, 120, 30)) for each in (empty, grid)]
    assert pages[0] != pages[1]
    assert max(map(get_cwidth, pages[1])) <= 120


def test_a_long_reply_takes_the_place_of_the_notes():
    lines = [f"Line {number}." for number in range(20)]
    assert text_of(large_page(snowstorm(), None, lines, 2, 80, 23))[0].startswith("Ana's turn")
    assert "Line 0." in "".join(text_of(large_page(snowstorm(), None, lines, 20, 80, 23)))


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from([None, snowstorm(), bumparena()]),
    st.integers(12, 200),
    st.integers(1, 60),
    st.lists(st.text("ab 美\x1b", max_size=200), max_size=30),
)
def test_the_large_page_fits_any_terminal_and_keeps_the_question(grid, columns, rows, lines):
    page = text_of(large_page(grid, (1, 1), [*lines, "Which?"], len(lines), columns, rows))
    assert len(page) == rows
    assert max(map(get_cwidth, page)) <= columns
    assert page[-1].startswith("Which?")


def test_a_very_big_font_still_gets_a_board():
    page = text_of(large_page(bumparena(), None, ["Which?"], 1, 40, 10))
    assert (page[0].split(), page[-1]) == (list("1234567"), "Which?")


def test_a_caption_is_shown_on_both_boards_and_widens_neither():
    plain = replace(snowstorm(), longest_text=3)
    grid = with_cell(plain, 2, 3, shape="H", caption="12")
    assert "12H" in text_of(compact_board(grid, None, 80))[2]
    assert text_of(compact_board(grid, None, 80))[0] == text_of(compact_board(plain, None, 80))[0]
    assert "12" in "".join(text_of(large_board(grid, None, 53, 23)))
