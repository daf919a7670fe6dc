"""A game needs nothing outside its own modules but its name in the list of games."""

import subprocess
import sys

import numpy as np
import pytest

from playbyear import load_game
from playbyear.app.session.devices import style_of
from playbyear.audio.mixing.wav import rendered
from playbyear.dialogue.line import cued
from playbyear.dialogue.settings import Settings
from rigs.stepped import Stepped
from support import toy_game
from support.console import Console


@pytest.fixture(autouse=True)
def three_games(monkeypatch):
    toy_game.add_to_the_list(monkeypatch.setitem)


def test_it_is_taught_set_up_played_and_saved_by_voice(private_home):
    game = Stepped()
    assert game.question.text == "Snowstorm Scramble, Bumparena or Doors?"
    assert "That is all." in game.say("tutorial", "doors", "one")
    game.say("settings", "easy key", "on", "done", "doors", "two", "no", "gentle", "tiger")
    assert "A door." in game.say("learn the sounds")
    assert "5 doors shut." in game.say("no", "four", "how many are shut")
    assert "Tiger's move is undone." in game.say("undo")
    assert game.say("open one").startswith("The key! Play again?")
    (save,) = (private_home / "saves").iterdir()
    assert (load_game(save).moves, load_game(save).winners) == ([("Tiger", "open 1")], ["Tiger"])


def test_the_explorer_walks_and_picks_its_cells():
    game = Stepped.playing("doors")
    game.press("explore")
    game.press("go down")
    assert game.press("go right") == "Door 5."
    game.press("pick")
    assert game.moves == ["open 5"]


def test_its_own_sound_is_heard_at_its_place():
    left, right = np.square(
        np.concatenate(list(rendered([cued(toy_game.CREAK, "", -60)], style_of(Settings()))))
    ).sum(0)
    assert left > 4 * right > 0


def test_its_setting_is_read_from_the_file(private_home):
    (private_home / "settings.toml").write_text("easy_key = true")
    command = [
        sys.executable,
        toy_game.__file__,
        "play",
        "doors",
        "--players",
        "Ana",
        "--mode",
        "text",
        "--seed",
        "1",
    ]
    assert "The key!" in subprocess.run(command, input="1\n", capture_output=True, text=True).stdout


@pytest.mark.device
@pytest.mark.parametrize(("display", "drawn"), [("board", "Q   Q   Q"), ("large", "█")])
def test_both_displays_draw_it(display, drawn):
    options = ("--players", "Ana,robot", "--mode", "text", "--display", display)
    with Console(toy_game.__file__, "play", "doors", *options) as console:
        console.sees(drawn)
        console.sees("Find the key")
        console.send("you pick\r" * 3 + "score\r")
        console.sees("shut.")
