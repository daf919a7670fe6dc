"""The boards as rows of text, at every size."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prompt_toolkit.utils import get_cwidth

from playbyear.app.terminal.board import pixels
from playbyear.app.terminal.board.compact_board import compact_board
from playbyear.app.terminal.board.large_board import large_board
from playbyear.app.terminal.board.large_page import large_page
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
    balls = [{"glyph": glyph} for glyph in ("", "o", "2o", "3o", "/", "\\", "//", "\\\\")]
    marks = [{"trail": True}, {"changed": True}, {"trail": True, "changed": True}]
    pictures = {tuple(text_of(draw(with_cell(bumparena(), 4, 0, **state)))) for state in balls + marks}
    assert len(pictures) == len(balls + marks)


def test_every_token_has_a_big_form_of_its_own_at_80_by_24():
    shapes = {frozenset(pixels.lettering(str(glyph), 12, 9)) for glyph in (*range(1, 17), *"RHYTB")}
    assert len(shapes) == 21
    assert all(shapes)
    assert not any(
        letter.isalnum() for row in text_of(large_board(snowstorm(), None, 54, 23)) for letter in row
    )


def test_two_large_bumpers_side_by_side_are_drawn_as_two():
    grid = with_cell(with_cell(bumparena(), 5, 3, glyph="//"), 5, 4, glyph="//")
    cells = text_of(large_board(grid, None, 54, 23))[14].replace("║", "│").split("│")
    assert cells[2] == cells[4] != cells[3] == cells[5]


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
