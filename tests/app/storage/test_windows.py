"""Several windows that share one saves folder."""

import random

import pytest
from filelock import FileLock

from playbyear import SaveError, load_game
from playbyear.app.storage.saves import Saves, read_save
from rigs.matches import begin
from rigs.player import Sitting, run

TEXT = ("--mode", "text")
PLAY = ("play", "snowstorm", "--players", "Ana,Ben", "--seed", 1, *TEXT)


def last_moves(home):
    return sorted(load_game(path).moves[-1][1] for path in (home / "saves").glob("*.json"))


def moved(match, choose=lambda moves: moves[0]):
    return match.play(choose(match.legal_moves()))


@pytest.mark.device
def test_a_game_in_play_is_not_written_by_a_second_window(private_home):
    with Sitting(*PLAY) as first:
        first.ready().type("roll").ready()
        run("resume", *TEXT, lines=["5"])
        first.type("9").ready()
    assert last_moves(private_home) == ["flip 5", "flip 9"]


@pytest.mark.parametrize(("command", "answers"), [(["resume"], []), ([], ["yes"])])
def test_a_window_that_waited_does_not_overwrite_one_that_played_and_quit(command, answers, private_home):
    run(*PLAY, lines=["roll"])
    with Sitting(*command, *TEXT) as waiting:
        waiting.ready()
        run("resume", *TEXT, lines=["5"])
        for answer in (*answers, "9"):
            waiting.type(answer).ready()
    assert last_moves(private_home) == ["flip 5", "flip 9"]


@pytest.mark.parametrize("seed", range(10))
def test_no_order_of_loading_moving_and_quitting_loses_a_move(seed, private_home):
    chance, windows, games = random.Random(seed), [Saves(), Saves(), Saves()], {}
    windows[0].keep(first := begin("bumparena"))
    games[0], played = first, []
    for _ in range(25):
        window = windows[number := chance.randrange(3)]
        if number not in games:
            window.game, _ = window.latest_unfinished()
            games[number] = window.game.match
        elif chance.random() < 0.3:
            window.game = None
            del games[number]
        else:
            games[number] = moved(games[number], chance.choice)
            window.keep(games[number])
            played.append(games[number].steps)
    on_disk = [read_save(path).steps for path in (private_home / "saves").iterdir()]
    assert played
    assert all(any(steps == kept[: len(steps)] for kept in on_disk) for steps in played)


def test_a_move_to_a_new_file_is_reported_once_even_after_a_failed_write(monkeypatch):
    def fail(*_):
        raise OSError

    first, second = Saves(), Saves()
    match = begin("bumparena")
    assert not first.keep(match)
    second.game, _ = second.latest_unfinished()
    assert not first.keep(moved(match))
    with monkeypatch.context() as patch, pytest.raises(SaveError):
        patch.setattr("os.fsync", fail)
        second.keep(match)
    assert [second.keep(match), second.keep(moved(match))] == [True, False]


def test_a_game_moves_to_a_new_file_while_another_window_keeps_the_lock(private_home):
    (window := Saves()).keep(match := begin("bumparena"))
    first = window.game.path
    with FileLock(private_home / "saves.lock"):
        assert window.keep(moved(match))
    assert (read_save(first), read_save(window.game.path)) == (match, moved(match))


def test_a_save_that_was_deleted_in_play_is_written_again(private_home):
    (window := Saves()).keep(match := begin("bumparena"))
    (path,) = (private_home / "saves").iterdir()
    path.unlink()
    assert not window.keep(match)
    assert read_save(path) == match
