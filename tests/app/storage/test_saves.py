import json
import os
import random
import resource
import shutil
import time
from pathlib import Path

import pytest

from playbyear import SaveError, load_game, new_game
from playbyear.app.storage.saves import SIZE_LIMIT, Saves, read_save, write_save
from rigs.fuzzing import damaged, exercise
from rigs.matches import begin, random_game, rigged
from rigs.player import Sitting, run

GOLDEN = Path(__file__).parents[2] / "golden"
SNOWSTORM = GOLDEN / "snowstorm-format-1.json"
PLAY = ("play", "snowstorm", "--players", "Ana,Ben", "--seed", 1, "--mode", "text")


def saves(home):
    return sorted((home / "saves").glob("*.json"))


@pytest.mark.parametrize("game", ["snowstorm", "bumparena"])
def test_golden_saves_open_whole_and_play_on_as_they_did(game, tmp_path):
    """These files are never regenerated: a new format gets new ones beside them."""
    path, ending = GOLDEN / f"{game}-format-1.json", read_save(GOLDEN / f"{game}-format-1-finished.json")
    write_save(tmp_path / "again.json", match := read_save(path))
    assert json.loads((tmp_path / "again.json").read_bytes()) == json.loads(path.read_bytes())
    assert match.undo().steps == match.steps[: len(match.undo().steps)]
    for step in ending.steps[len(match.steps) :]:
        match = match.play(next(move for move in match.legal_moves() if str(move) == step.move))
    assert match == ending
    assert match.over


def shouted(data):
    if isinstance(data, dict):
        return {"comment": "mine", **{key.upper(): shouted(value) for key, value in data.items()}}
    return [shouted(each) for each in data] if isinstance(data, list) else data


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_save_as_an_editor_leaves_it(encoding, tmp_path):
    text = json.dumps(shouted(json.loads(SNOWSTORM.read_bytes())), indent=2, ensure_ascii=False)
    (path := tmp_path / "edited.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_save(path) == read_save(SNOWSTORM)


@pytest.mark.parametrize("game", ["snowstorm", "bumparena"])
@pytest.mark.parametrize("name", ["Zoë", "José", "ÉÉ", "€5", "Маша", "美", "A😀"])
def test_any_name_comes_back_as_it_was_saved(game, name, tmp_path):
    new_game(game, [name, "Ben"]).save(path := tmp_path / "a.json")
    assert load_game(path).players[0] == name
    path.write_bytes(data := path.read_text(encoding="utf-8").encode("cp1252", "replace"))
    assert name not in data.decode("cp1252") or load_game(path).players[0] == name


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "", "empty"),
        (lambda text: text[:500], "cut short at line 1"),
        (lambda text: text.replace(",", ",\n", 3).replace('"players"', "players", 1), "line 4"),
        (lambda text: text.replace('"format": 1', '"format": 3'), "newer"),
        (lambda text: text.replace('"snowstorm"', '"chess"'), "game should be"),
        (lambda text: text.replace('"bumble": 0', '"bumble": 99'), "bumble should be"),
        (lambda _: "[]", "should be an object"),
        (lambda _: "[" * 40 + "]" * 40, "should be an object"),
        (lambda _: "[" * 500_000, "nested"),
        (lambda _: "9" * 9000, "too long"),
        (lambda text: text + " " * SIZE_LIMIT, "limit"),
    ],
)
@pytest.mark.device
def test_an_unreadable_save_gets_one_sentence_and_is_left_alone(spoil, cause, private_home):
    (path := private_home / "saves" / "game.json").parent.mkdir()
    path.write_text(text := spoil(SNOWSTORM.read_text(encoding="utf-8")), encoding="utf-8")
    cap = (resource.RLIMIT_AS, (500_000_000, 500_000_000))
    done = run("resume", "--mode", "text", preexec_fn=lambda: resource.setrlimit(*cap))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
    assert path.read_text(encoding="utf-8") == text


@pytest.mark.device
def test_a_fuzzed_save_is_refused_or_playable(tmp_path):
    rng, opened = random.Random(1), 0
    for _ in range(150):
        (path := tmp_path / "fuzzed.json").write_bytes(
            damaged(rng.choice(sorted(GOLDEN.glob("*.json"))), rng)
        )
        opened += exercise(path)
    assert 5 < opened < 145


def test_undo_in_a_save_that_has_lost_its_seen_tokens():
    match = next(match for match in random_game(begin("snowstorm")) if match.state.turn == 2)
    assert rigged(match, seen=()).undo().view().showing


@pytest.mark.device
def test_resume_takes_the_latest_unfinished_game_and_says_where_things_stand(private_home):
    run(*PLAY, lines=["roll", "7"])
    (unfinished,) = saves(private_home)
    for number in range(50):
        shutil.copy(
            GOLDEN / "bumparena-format-1-finished.json", private_home / "saves" / f"old-{number}.json"
        )
    (private_home / "saves" / "broken.json").write_text("{")
    os.utime(private_home / "saves" / "broken.json", (time.time() + 9,) * 2)
    done = run("resume", "--mode", "text", lines=["2"])
    assert all(
        text in done.stdout for text in ("broken.json is damaged", "It is Ana's turn.", "7: toys, face up.")
    )
    assert [move for _, move in load_game(unfinished).moves] == ["roll", "flip 7", "flip 2"]


@pytest.mark.device
def test_the_menu_offers_the_unfinished_game_and_a_new_one_leaves_it_alone(private_home):
    run(*PLAY, lines=["roll"])
    assert "Rolled 4" in run("--mode", "text", lines=["yes"]).stdout
    (first,) = saves(private_home)
    before = first.read_bytes()
    run("--mode", "text", lines=["no", "bumparena", "1", "gentle"])
    assert (len(saves(private_home)), first.read_bytes()) == (2, before)


@pytest.mark.device
def test_a_killed_game_has_saved_every_move_that_it_logged(private_home):
    with Sitting(*PLAY) as sitting:
        sitting.type("roll").type("7").type("2").next("move")
    assert load_game(*saves(private_home)).moves[: len(sitting.moves)] == sitting.moves
    assert run("resume", "--mode", "text").returncode == 0
    assert len(saves(private_home)) == 1


@pytest.mark.device
def test_a_full_disk_warns_once_keeps_the_last_save_and_play_goes_on(private_home):
    run(*PLAY, lines=["roll"])
    (path,) = saves(private_home)
    before = path.read_bytes()
    full = (resource.RLIMIT_FSIZE, (100, 100))
    done = run(
        "resume",
        "--mode",
        "text",
        lines=["7", "2", "quit", "yes"],
        preexec_fn=lambda: resource.setrlimit(*full),
    )
    assert (done.returncode, done.stdout.count("Play goes on")) == (0, 1)
    assert "2: Bumble." in done.stdout
    assert "The game is not saved." in done.stdout
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.device
def test_a_folder_that_cannot_be_written_does_not_stop_play(private_home, monkeypatch):
    """Nobody can make a file in /proc, not even root."""
    monkeypatch.setenv("PLAYBYEAR_HOME", "/proc/self")
    done = run(*PLAY, lines=["roll", "7", "faster", "faster"])
    assert (done.returncode, done.stdout.count("Cannot write"), done.stderr) == (0, 2, "")
    assert "7: toys." in done.stdout


def test_names_never_reach_a_file_name(private_home, monkeypatch):
    monkeypatch.setenv("PLAYBYEAR_HOME", str(home := private_home / "mes données"))
    run("play", "snowstorm", "--players", "../../x,$(touch y),{say}", "--mode", "text", lines=["roll"])
    (path,) = saves(home)
    assert path.name.startswith("snowstorm-2")
    assert load_game(path).players == ["../../x", "$(touch y)", "{say}"]


@pytest.mark.device
def test_every_position_survives_a_save():
    store = Saves()
    for match in list(random_game(begin("bumparena", 3)))[:-1]:
        store.keep(match)
        assert store.latest_unfinished()[0].match == match


def test_the_python_api_raises_save_error(tmp_path):
    with pytest.raises(SaveError, match="no such file"):
        load_game(tmp_path / "missing.json")
    with pytest.raises(SaveError, match="folder"):
        new_game("snowstorm", ["Ana"]).save(tmp_path)
