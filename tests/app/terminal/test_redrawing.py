"""What the boards look like on a real terminal."""

import shutil
import subprocess
import sys
import time

import pytest

from support.console import ECHO_TERMINAL, PATIENCE, Console

pytestmark = pytest.mark.device


def showing_bumparena(display, theme="dark", **options):
    console = Console(ECHO_TERMINAL, "keys", display, theme, **options)
    console.sees("Open as keys.")
    console.send("bumparena\rcursor 2 0\r")
    console.sees("Ben 0")
    console.until(lambda: any(letter.reverse for letter in letters(console)))
    return console


def letters(console):
    return [letter for row in console.screen.buffer.values() for letter in row.values()]


def luminance(colour):
    levels = [part / 255 for part in bytes.fromhex(colour)]
    linear = [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("display", ["board", "large"])
@pytest.mark.parametrize(("theme", "paper"), [("dark", "000000"), ("light", "ffffff")])
def test_every_colour_on_the_screen_has_a_contrast_of_7_to_1(display, theme, paper):
    with showing_bumparena(display, theme) as console:
        pairs = {(letter.fg, letter.bg) for letter in letters(console)} - {("default", "default")}
    assert len(pairs) == 3
    for ink, behind in pairs:
        darker, lighter = sorted(map(luminance, (ink, behind)))
        assert behind == paper
        assert (lighter + 0.05) / (darker + 0.05) >= 7


@pytest.mark.parametrize("display", ["board", "large"])
def test_no_color_is_honoured_and_the_explorer_still_shows(display):
    with showing_bumparena(display, NO_COLOR="1") as console:
        assert {(letter.fg, letter.bg) for letter in letters(console)} == {("default", "default")}


@pytest.mark.parametrize("display", ["board", "large"])
def test_the_cursor_that_a_magnifier_follows_is_on_the_explored_cell_or_the_typing(display):
    with showing_bumparena(display) as console:
        screen = console.screen
        console.until(lambda: screen.buffer[screen.cursor.y][screen.cursor.x + 1].reverse)
        console.send("ab")
        console.until(lambda: (console.rows[screen.cursor.y], screen.cursor.x) == ("> ab", 4))


def test_a_terminal_without_block_characters_gets_the_compact_board():
    with showing_bumparena("large", PYTHONIOENCODING="ascii") as console:
        console.sees("[//][//]")


@pytest.fixture
def tmux(tmp_path_factory):
    if not shutil.which("tmux"):
        pytest.skip("tmux is not installed")
    socket = tmp_path_factory.mktemp("tmux") / "s"

    def run(*arguments):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", socket, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout

    yield run
    run("kill-server")


@pytest.mark.parametrize("display", ["board", "large"])
def test_a_resize_leaves_the_screen_as_it_would_have_been_drawn(tmux, display):
    def settles(condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(screen := tmux("capture-pane", "-p")):
            assert time.monotonic() < deadline, screen
            time.sleep(0.05)
        return screen

    def is_whole(screen):
        return screen.count("Ben 0") == screen.count("Ben's turn") == 1 and "\n>\n" in screen

    tmux("new-session", "-d", "-x", 80, "-y", 24, sys.executable, "-Xutf8", ECHO_TERMINAL, "keys", display)
    settles(lambda screen: "Open as keys." in screen)
    tmux("send-keys", "bumparena", "Enter")
    first = settles(is_whole)
    for columns, rows in [(40, 20), (132, 43)]:
        tmux("resize-window", "-x", columns, "-y", rows)
        tmux("send-keys", f"at{columns}", "Enter")
        settles(lambda screen, columns=columns: is_whole(screen) and f"Typed: at{columns}." in screen)
    tmux("resize-window", "-x", 80, "-y", 24)
    board = (
        [row[29:] for row in first.splitlines()[:19]]
        if display == "large"
        else first.strip().splitlines()[-10:]
    )
    settles(lambda screen: is_whole(screen) and all(row in screen for row in board))
