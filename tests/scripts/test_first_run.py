"""The set-up's decisions, in a copy of the scripts. A real install is in tests/test_install.py."""

import runpy
import shutil
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="apt is for Linux")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A checkout, on a machine with no packages whose apt always fails and whose pip notes its arguments."""
    programs = {
        "bin/dpkg-query": "exit 1",
        "bin/sudo": '[ "$1" = --non-interactive ] || exec "$@"',
        "bin/apt-get": 'echo "apt $*" >> calls; echo "E: Could not get lock."; exit 100',
        ".venv/bin/python": 'echo "python $*" >> calls\n'
        "[ ! -e offline ] || ! echo NewConnectionError || exit\n"
        'case "$*" in *natural) [ ! -e no-voice ] ;; *find_spec*) [ ! -e av ] || echo True ;; esac',
    }
    for name, script in programs.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "bin" / "env").symlink_to(shutil.which("env"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    shutil.copytree(SCRIPTS, tmp_path / "scripts")
    (tmp_path / "pyproject.toml").write_text("# one")
    return tmp_path


def prepare(machine, *extra, step="prepare"):
    """The commands that a step of the set-up ran."""
    (machine / "calls").write_text("")
    first_run = runpy.run_path(machine / "scripts" / "first_run.py")
    first_run[step](*[first_run["PLAY_PACKAGES"], *extra] * (step == "prepare"))
    return (machine / "calls").read_text().splitlines()


def test_a_failed_system_install_gives_the_command_and_goes_on(machine, capsys):
    assert prepare(machine)[-2].endswith("--editable .")
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.splitlines()[:3] == [
        "Installing system packages with apt: libportaudio2, espeak-ng.",
        "They were not installed: Could not get lock.",
        "Going on without them. To add them, run: sudo apt-get install libportaudio2 espeak-ng",
    ]


def test_later_starts_run_nothing_until_the_dependencies_change(machine):
    prepare(machine)
    assert prepare(machine) == []
    (machine / "pyproject.toml").write_text("# two")
    assert prepare(machine)[-2].endswith("--editable .")


def test_a_failed_install_names_its_cause_and_is_tried_again(machine):
    (machine / "offline").touch()
    with pytest.raises(SystemExit, match="could not be set up: the internet cannot be reached"):
        prepare(machine)
    (machine / "offline").unlink()
    assert prepare(machine)[-2].endswith("--editable .")


def test_a_python_with_no_pip_gets_the_command_that_adds_it(machine):
    (machine / ".venv/bin/python").write_text('#!/bin/sh\necho "No module named $2"; exit 1\n')
    with pytest.raises(SystemExit, match=r"no pip\. Run sudo apt-get install python3\.\d+-venv, and then"):
        prepare(machine)


def test_a_failed_download_of_the_voice_says_how_to_try_again_and_delays_no_later_start(machine, capsys):
    (machine / "no-voice").touch()
    assert prepare(machine)[-1].endswith("playbyear models install natural")
    assert "after it: models install natural" in capsys.readouterr().err
    assert prepare(machine) == []


def test_the_tests_fetch_the_voice_whenever_it_is_missing(machine):
    prepare(machine, "test")
    assert prepare(machine, "test")[-1].endswith("playbyear models install natural")


def test_hear_fetches_pyav_only_while_it_is_missing_and_goes_on_without_it(machine, capsys):
    assert prepare(machine, step="prepare_to_hear")[-1].endswith("--editable .[recordings]")
    (machine / "av").touch()
    assert not any("pip" in call for call in prepare(machine, step="prepare_to_hear"))
    (machine / "offline").touch()
    prepare(machine, step="prepare_to_hear")
    assert "cannot be reached. Going on with WAV" in capsys.readouterr().err
