"""The real program, played to the end on a real pseudo-terminal."""

import json
import signal

import pytest

from rigs.pulse import Pulse
from support.console import Console

pytestmark = pytest.mark.device

GAMES = ["snowstorm", "bumparena"]
BRAILLE_CELLS = 40


class Game(Console):
    def __init__(self, folder, game, *options, **variables):
        self._log = folder / "log"
        self._log.touch()
        arguments = ["play", game, "--players", "Ana,robot", "--seed", "3", "--log", str(self._log), *options]
        super().__init__("-m", "playbyear", *arguments, **variables)
        self.until(lambda: self.logged("ready"))

    def logged(self, kind):
        whole_lines = self._log.read_bytes().split(b"\n")[:-1]
        return [json.loads(line) for line in whole_lines if f'"kind": "{kind}"'.encode() in line]

    def press(self, keys, until):
        before = len(self.logged(until))
        self.send(keys)
        self.until(lambda: len(self.logged(until)) > before)


@pytest.mark.parametrize("name", GAMES)
def test_reader_mode_prints_each_line_once_and_nothing_else(name, tmp_path):
    with Pulse() as pulse, Game(tmp_path, name, "--mode", "reader", **pulse.env) as game:
        speakers = pulse.record()
        game.press("board\r", until="ready")
        game.press("you pick\r", until="ready")
        game.until(lambda: abs(speakers.samples()).max() > 0.01)
        for words in ["help", *["you pick"] * 10, "status", *["you pick"] * 10] * 30:
            if game.logged("end"):
                break
            game.press(words + "\r", until="typed")
        assert game.logged("end")
        game.send("\x04")
        assert game.finish() == 0

    rows = game.bytes.decode("ascii").split("\r\n")
    assert all(row.isprintable() for row in rows)
    assert not set("".join(rows)) & set("[]{}<>|*#_=/\\~^")
    typed = {record["words"] for record in game.logged("typed")}
    lines = [row for row in rows[:-1] if row not in typed]
    assert lines == [record["text"] for record in game.logged("said")]
    share = sum(len(line) <= BRAILLE_CELLS for line in lines) / len(lines)
    print(f"{name}: {share:.1%} of {len(lines)} lines fit {BRAILLE_CELLS} cells")
    assert share >= 0.9


@pytest.mark.parametrize(("name", "display"), [("snowstorm", "large"), ("bumparena", "board")])
def test_two_switches_play_a_whole_game(name, display, tmp_path):
    with Game(tmp_path, name, "--mode", "text", "--display", display) as game:
        game.sees("█" if display == "large" else "1   2   3   4   5   6   7")
        for _ in range(600):
            if game.logged("end"):
                break
            game.press("\t", until="ready")
            game.press("\r", until="ready")
        game.sees("again?")


@pytest.mark.parametrize("leave", [None, signal.SIGTERM, signal.SIGINT], ids=["Ctrl-C", "SIGTERM", "SIGINT"])
def test_leaving_in_mid_narration_restores_the_terminal(leave, tmp_path):
    options = ("--mode", "keys", "--display", "large")
    with Pulse() as pulse:
        (tmp_path / "settings.toml").write_text("rate = 600")
        with Game(tmp_path, "snowstorm", *options, **pulse.env | {"PLAYBYEAR_HOME": str(tmp_path)}) as game:
            game.press("help\r", until="said")
            if leave:
                game.child.kill(leave)
            else:
                game.send("\x03")
            assert game.finish() == 0
            assert game.is_restored()
    assert b"Traceback" not in game.bytes
