import json
import signal
import subprocess

import pytest
import soundfile

from playbyear import new_game
from rigs.player import PLAYBYEAR, Sitting, run

COMMANDS = ("play", "resume", "replay", "hear", "simulate", "check", "models")
PLAY = ("play", "snowstorm", "--players", "Ana,Ben", "--seed", 1, "--mode", "text")


@pytest.mark.parametrize(("game", "players"), [("snowstorm", "Ana,robot"), ("bumparena", "Ana,robot,Zoë")])
def test_the_logs_answers_finish_the_same_game_as_the_python_api(game, players, private_home):
    with Sitting(
        "play", game, "--players", players, "--seed", 3, "--level", "tough", "--mode", "text"
    ) as sitting:
        inputs = 0
        while not sitting.ready().of("end"):
            inputs += 1
            sitting.type(sitting.answers[inputs % len(sitting.answers)])
        assert sitting.type("no").finish() == 0
        assert sitting.printed.splitlines() == [record["text"] for record in sitting.of("said")]
    assert len(sitting.of("ready")) == len(sitting.of("typed")) == inputs + 1
    twin = new_game(game, players.split(","), level="tough", seed=3)
    for player, move in sitting.moves:
        if player != "Robot":
            twin.play(move)
    assert (twin.moves, [twin.winners]) == (
        sitting.moves,
        [record["winners"] for record in sitting.of("end")],
    )
    replayed = run("replay", *(private_home / "saves").iterdir(), "--mode", "text").stdout.splitlines()
    said = iter(record["text"] for record in sitting.of("said"))
    assert len(replayed) > 50
    assert all(line in said for line in replayed[1:])


def test_the_log_is_appended_to_and_gives_places(tmp_path):
    for _ in range(2):
        run(*PLAY, "--log", tmp_path / "log", lines=["roll", "1"])
    records = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert [record["azimuth"] for record in records if "azimuth" in record] == [-60, -60]
    assert [record["t"] for record in records] == sorted(record["t"] for record in records)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["dance"], 2, "dance"),
        (["play"], 2, "GAME"),
        (["play", "chess"], 2, "chess"),
        (["play", "bumparena", "--players", "Ana", "--mode", "text"], 2, "2 to 4 players"),
        (["play", "snowstorm", "--players", "x" * 999, "--mode", "text"], 2, "40 characters"),
        (["play", "snowstorm", "--seed", "abc"], 2, "whole number"),
        (["simulate", "snowstorm", "--games", "0"], 2, "from 1 to"),
        (["resume", "--mode", "text"], 1, "no unfinished game"),
        (["replay", "nowhere.json", "--mode", "text"], 1, "no such file"),
        (["--mode", "text", "--log", "/nowhere/log"], 1, "Cannot write the log"),
    ],
)
def test_a_failure_is_one_sentence(arguments, status, cause):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("command", [(), *((name,) for name in COMMANDS)])
def test_help_has_no_brackets_or_bars_to_spell_out(command):
    done = run(*command, "--help")
    assert done.returncode == 0
    assert set(done.stdout).isdisjoint("[]|\x1b")


def test_a_flag_before_the_command_counts():
    assert "Type roll" in run("--mode", "TEXT", "play", "snowstorm", "--players", "Ana").stdout


def test_an_overlong_line_is_refused_and_play_goes_on():
    done = run(*PLAY, lines=["7" * 3_000_000, "roll"])
    assert "over the limit" in done.stdout
    assert "Ana rolls" in done.stdout


def test_a_log_that_fills_the_disk_stops_and_play_goes_on():
    done = run(*PLAY, "--log", "/dev/full", lines=["roll"])
    assert (done.returncode, done.stdout.count("The log has stopped: the disk is full.")) == (0, 1)
    assert "Ana rolls" in done.stdout


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_is_a_quiet_exit(sent):
    with Sitting(*PLAY, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as sitting:
        sitting.ready().process.send_signal(sent)
        assert sitting.process.wait(30) == 0
        assert "Traceback" not in sitting.printed


def test_a_closed_pipe_is_a_quiet_exit():
    command = "yes help 2>/dev/null | " + " ".join(map(str, (*PLAYBYEAR, *PLAY))) + " | head -1"
    done = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("Snowstorm Scramble.\n", "")


def test_settings_and_names_are_remembered_but_flags_are_not(private_home):
    run("--mode", "text", lines=["faster", "story narration", "snowstorm", "Ana, Zoë", "no", "gentle", "2"])
    assert 'mode = "text"' not in (private_home / "settings.toml").read_text(encoding="utf-8")
    printed = run("--mode", "text", lines=["faster", "no", "bumparena"]).stdout
    assert "Speed 240." in printed
    assert "Last time: Ana and Zoë." in printed


@pytest.mark.parametrize(
    ("game", "players", "sides"),
    [("snowstorm", "a,b,c", 1), ("bumparena", "a,b,c", 3), ("bumparena", "a,b,c,d", 2)],
)
def test_simulate_is_repeatable(game, players, sides):
    first, second = (
        run("simulate", game, "--games", 9, "--seed", 2, "--players", players).stdout for _ in range(2)
    )
    result = json.loads(first)
    assert (first, result["games"], len(result["wins"])) == (second, 9, sides)
    assert 5 < sum(result["wins"]) < 12
    assert 8 < result["median_turns"] < 50


def test_replay_renders_a_stereo_file(private_home, tmp_path):
    run(*PLAY, lines=["roll", "1"])
    (save,) = (private_home / "saves").iterdir()
    assert run("replay", save, "--wav", save).returncode == 1
    assert run("replay", save, "--wav", tmp_path / "game.wav").returncode == 0
    samples, rate = soundfile.read(tmp_path / "game.wav")
    left, right = (samples**2).sum(axis=0)
    assert len(samples) > 4 * rate
    assert left > right > 0
