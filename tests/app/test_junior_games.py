"""Junior games from the command line and from Python, and their saves."""

import json
import random
from pathlib import Path

import pytest

from playbyear import GameError, SaveError, load_game, new_game
from playbyear.app.storage.saves import read_save, write_save
from playbyear.core.referee import Referee
from playbyear.dialogue.engine.context import Context
from playbyear.dialogue.games.guide import Guide
from rigs.matches import begin, random_game
from rigs.player import run

GOLDEN = Path(__file__).parents[1] / "golden"
GAMES = ["snowstorm", "bumparena"]


@pytest.mark.parametrize("name", GAMES)
def test_a_junior_game_is_played_from_python_and_saved_on_every_move(name, tmp_path):
    game, rng, path = new_game(name, ["Mia", "robot"], seed=2, junior=True), random.Random(1), tmp_path / "a"
    while not game.over:
        moves = game.legal_moves()
        assert len(moves) in ((2, 3) if name == "bumparena" else range(1, 9))
        game.save(path)
        game = load_game(path)
        assert game.legal_moves() == moves
        assert game.play(move := rng.choice(moves))
        assert ("Mia", move) in game.moves
    assert json.loads(path.read_bytes())["options"]["level"] == "gentle"


def test_a_level_that_is_given_holds():
    assert new_game("snowstorm", ["Mia"], junior=True, level="classic").view()["setup"]["track"] == 3


def test_one_seat_can_be_junior():
    game = new_game("bumparena", ["Mia", "Dad"], seed=2, children=["Mia"])
    assert (game.view()["scores"], len(game.legal_moves())) == ([2, 0], 3)
    game.play("the first one")
    assert (game.player, len(game.legal_moves()) > 3) == ("Dad", True)


@pytest.mark.parametrize(
    ("extra", "cause"),
    [({"junior": "Mia"}, "use children"), ({"children": ["Al"]}, "Al"), ({"children": 1}, "list")],
)
def test_wrong_junior_arguments_are_refused(extra, cause):
    with pytest.raises(GameError, match=cause):
        new_game("bumparena", ["Mia", "Dad"], **extra)


@pytest.mark.parametrize("game", GAMES)
def test_only_a_junior_game_has_the_format_that_the_first_release_refuses(game, tmp_path):
    for extra, number in (({}, 1), ({"junior": True}, 2), ({"children": ["Mia"]}, 2)):
        new_game(game, ["Mia", "Dad"], **extra).save(path := tmp_path / "a")
        assert json.loads(path.read_bytes())["format"] == number


@pytest.mark.parametrize("game", GAMES)
def test_format_1_opens_as_a_full_game(game):
    match = read_save(GOLDEN / f"{game}-format-1.json")
    assert (match.options.junior, match.options.children) == (False, ())
    assert match.offered_moves() == match.legal_moves()
    assert (
        match.state.setup.token_count == 16 if game == "snowstorm" else match.options.house["head_start"] == 2
    )


@pytest.mark.parametrize("game", GAMES)
def test_golden_junior_saves_open_whole_and_play_on_as_they_did(game, tmp_path):
    """These files are never regenerated."""
    path, ending = GOLDEN / f"{game}-format-2.json", read_save(GOLDEN / f"{game}-format-2-finished.json")
    write_save(tmp_path / "again.json", match := read_save(path))
    assert (tmp_path / "again.json").read_bytes() == path.read_bytes()
    assert match.options.is_junior(0)
    for step in ending.steps[len(match.steps) :]:
        move = next(move for move in match.legal_moves() if str(move) == step.move)
        match = match.play(move, forced=step.forced)
    assert (match, match.over) == (ending, True)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('"token_count": 8', '"token_count": 12', "faces"),
        ('"token_count": 8', '"token_count": 9', "whole rows"),
    ],
)
def test_a_junior_table_that_does_not_add_up_is_refused(good, bad, cause, tmp_path):
    (path := tmp_path / "a").write_text((GOLDEN / "snowstorm-format-2.json").read_text().replace(good, bad))
    with pytest.raises(SaveError, match=cause):
        load_game(path)


def test_a_replay_says_all_that_the_game_said(tmp_path):
    *_, end = random_game(begin("bumparena", seed=2))
    write_save(path := tmp_path / "a", end)
    told = []
    for match in (end, read_save(path)):
        Guide(context := Context(), Referee(match), from_start=True).replay()
        told.append(" ".join(line.text for line in context.outbox.lines))
    assert told[0] == told[1]
    assert " is new." in told[1]


@pytest.mark.device
@pytest.mark.parametrize("flags", [("--junior",), ("--children", "Mia")])
def test_play_logs_a_junior_question_and_resume_asks_it_again(flags, private_home, tmp_path):
    log = ("--mode", "text", "--log", tmp_path / "log")
    assert run("play", "bumparena", "--players", "Mia,Dad", "--seed", 2, *flags, *log).returncode == 0
    assert run("resume", *log).returncode == 0
    records = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    first, again = ((each["text"], each["answers"]) for each in records if each["kind"] == "question")
    assert first == again
    assert "steer" in first[1]
    assert read_save(*(private_home / "saves").glob("*.json")).options.level == "gentle"


@pytest.mark.device
@pytest.mark.parametrize(("number", "story"), [(1, False), (2, True)])
def test_only_a_junior_save_is_replayed_as_a_story_unasked(number, story):
    done = run("replay", GOLDEN / f"bumparena-format-{number}.json", "--mode", "text")
    assert (done.returncode, "Button: " in done.stdout) == (0, story)


@pytest.mark.device
def test_simulate_plays_junior_games_and_children_need_players():
    done = run("simulate", "snowstorm", "--junior", "--games", 20)
    assert json.loads(done.stdout)["median_turns"] < 10
    assert sum(json.loads(run("simulate", "bumparena", "--junior", "--games", 5).stdout)["wins"]) >= 5
    done = run("play", "bumparena", "--children", "Mia")
    assert (done.returncode, "give --players" in done.stderr) == (2, True)
