import doctest
import json
import subprocess
import sys
from itertools import count

import numpy as np
import pytest

import playbyear
from playbyear import AmbiguousMoveError, GameError, IllegalMoveError, UnknownMoveError, load_game, new_game


def test_the_example_in_the_package():
    assert doctest.testmod(playbyear) == (0, 3)


def test_playing_from_python_or_as_text_loads_no_audio_library():
    code = """
import sys, playbyear
from playbyear.app.cli.main import main
playbyear.new_game("snowstorm", ["Ana"]).play("roll")
assert main(["play", "bumparena", "--players", "Ana,robot", "--mode", "text"]) == 0
sys.exit(" ".join({"vosk", "pyttsx3", "sounddevice", "soundfile", "numpy"} & set(sys.modules)) or 0)
"""
    done = subprocess.run([sys.executable, "-c", code], input="hint\nyes\n", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name", ["snowstorm", "bumparena"])
def test_a_game_saved_and_loaded_at_every_move_is_the_same_game(name, tmp_path):
    straight, reloaded = (new_game(name, ["Ana", "robot", "Zoë"], seed=4) for _ in range(2))
    path = tmp_path / "jeux d'été" / "game.json"
    while not straight.over:
        moves = straight.legal_moves()
        move = moves[len(straight.moves) * 7 % len(moves)]
        assert straight.play(move)
        reloaded.play(move)
        reloaded.save(path)
        reloaded = load_game(path)
        assert reloaded.view("Zoë") == straight.view("Zoë")
    assert (reloaded.moves, reloaded.winners, reloaded.player) == (straight.moves, straight.winners, None)
    with pytest.raises(IllegalMoveError):
        straight.play("roll")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        *(
            (text, UnknownMoveError)
            for text in ("xyzzy", "bumpr", "help", "my cards", "left " * 200, "", 7, None)
        ),
        *((text, AmbiguousMoveError) for text in ("bumper", "bumper lane 2 lane 3")),
        ("bumper lane 1 row 1 left", IllegalMoveError),
    ],
)
def test_three_kinds_of_refusal_change_nothing(text, error):
    game = new_game("bumparena", ["Ana", "Ben"], seed=5)
    view = game.view()
    with pytest.raises(error):
        game.play(text)
    assert (game.view(), game.moves) == (view, [])


def test_a_view_is_plain_data_without_secrets_and_undo_restores_it():
    game = new_game("bumparena", ["Ana", "Ben"], seed=5)
    view = game.view()
    assert json.loads(json.dumps(view)) == view
    assert {"seed", "deck", "hands"}.isdisjoint(view)
    game.play(game.legal_moves()[0])
    game.undo()
    assert game.view() == view


@pytest.mark.parametrize(
    ("game", "level", "cause"), [("chess", "tough", "no game"), ("snowstorm", "hard", "no level")]
)
def test_a_wrong_start_names_the_cause(game, level, cause):
    with pytest.raises(GameError, match=cause):
        new_game(game, ["Ana"], level=level)


@pytest.mark.parametrize("seed", [7, np.int64(7), np.uint8(7), -7, 10**200])
def test_any_kind_of_integer_is_a_seed_that_can_be_saved(seed, tmp_path):
    game = new_game("bumparena", ["Ana", "Ben"], seed=seed)
    game.save(tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").view() == new_game("bumparena", "Ana,Ben", seed=int(seed)).view()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(({"seed": seed}, "whole number") for seed in ("7", 1.5, 7.0, True, np.True_, b"7", [7], 10**5000)),
        ({"game": ["snowstorm"]}, "must be text"),
        ({"players": 2}, "list of names"),
        ({"players": ["Ana", None]}, "must be text"),
        ({"level": None}, "no level"),
    ],
    ids=count(),
)
def test_an_argument_of_the_wrong_kind_is_a_game_error(arguments, cause):
    with pytest.raises(GameError, match=cause):
        new_game(**{"game": "snowstorm", "players": ["Ana"], **arguments})
