"""Where `--log` may write."""

import json
import os
import shutil
from pathlib import Path

import pytest

from playbyear.app.storage.log import Log
from rigs.player import run

SAVE = Path(__file__).parents[2] / "golden" / "snowstorm-format-1.json"
PLAY = ("play", "snowstorm", "--players", "Ana,Ben", "--seed", 1, "--mode", "text")


@pytest.fixture
def home(private_home):
    text = SAVE.read_text(encoding="utf-8")
    (private_home / "saves").mkdir()
    shutil.copy(SAVE, save := private_home / "saves" / "game.json")
    (settings := private_home / "settings.toml").write_text("rate = 200\n")
    (private_home / "copy.txt").write_text(text.upper(), encoding="utf-16")
    (private_home / "cut.json").write_text(text[:300], encoding="utf-8")
    (private_home / "link").symlink_to(save)
    (private_home / "hard-link").hardlink_to(save)
    (private_home / "settings-link").hardlink_to(settings)
    (private_home / "folder-link").symlink_to(save.parent)
    (private_home / "loose-link").symlink_to(save.with_name("new.json"))
    return private_home


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *[(name, "saved game") for name in ("saves/game.json", "copy.txt", "cut.json", "link", "hard-link")],
        *[(name, "settings file") for name in ("saves/../settings.toml", "settings-link")],
        *[(name, "saves folder") for name in ("folder-link/new.log", "loose-link")],
    ],
)
@pytest.mark.device
def test_a_log_that_would_spoil_a_file_is_refused_before_anything_is_written(name, cause, home):
    before = contents(home)
    done = run(*PLAY, "--log", name, lines=["roll"], cwd=home)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
    assert contents(home) == before


@pytest.mark.parametrize("name", ["settings.toml", "saves"])
def test_a_log_cannot_take_the_place_of_what_is_not_written_yet(name, private_home):
    assert run(*PLAY, "--log", private_home / name).returncode == 1
    assert not list(private_home.iterdir())


def test_new_old_and_empty_logs_pipes_and_devices_are_written(home):
    def write(path):
        log = Log(path)
        log.write("said", text=SAVE.read_text(encoding="utf-8"))
        log.close()

    (home / "empty.json").touch()
    os.mkfifo(home / "pipe")
    reader = os.open(home / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    for name in ("saves.log", "saves.log", "empty.json", "pipe", os.devnull, "saves/../beside.log"):
        write(home / name)
    assert len((home / "saves.log").read_bytes().splitlines()) == 2
    assert json.loads((home / "empty.json").read_bytes())["kind"] == "said"
    assert json.loads(os.read(reader, 65536))["kind"] == "said"
    os.close(reader)
