"""Installed outside the checkout, as a stranger would install it. Building fetches setuptools."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from rigs.player import Sitting
from rigs.pulse import Pulse

pytestmark = pytest.mark.device

ROOT = Path(__file__).parents[1]


def call(*command, cwd=ROOT):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A clean copy of the working tree, since a stale build folder would keep deleted modules."""
    copy = tmp_path / "source"
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def wheel_from_the_source_archive(source):
    call(sys.executable, "-m", "build", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    call("git", "init", cwd=source)
    call("git", "add", ".", cwd=source)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    call("git", *author, "commit", "--message=Test", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel_from_the_source_archive, git_url])
def test_it_adds_only_playbyear_and_plays_by_voice(package, source, tmp_path):
    home = tmp_path / "new venv"
    venv.create(home, symlinks=os.name == "posix")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    site, python = Path(paths["purelib"]), shutil.which("python", path=paths["scripts"])
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", package(source))
    shutil.rmtree(source, ignore_errors=True)

    assert {path.name.split("-")[0] for path in site.iterdir()} == {"playbyear"}
    shipped = {path.name for path in site.glob("playbyear/*") if path.is_dir()} - {"__pycache__"}
    assert shipped == {"app", "audio", "core", "dialogue", "models", "portaudio", "voice"}
    assert not (site / "playbyear" / "models" / "recipe").exists()

    # The libraries are borrowed. A folder named like this does not bring its editable playbyear along.
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    assert call(python, "-c", "import playbyear; print(playbyear.__file__)", cwd=home).startswith(str(site))

    (tmp_path / "settings.toml").write_text("rate = 500")
    command = [shutil.which("playbyear", path=paths["scripts"])]
    with Pulse() as pulse:
        speakers = pulse.record()
        environment = pulse.env | {"PLAYBYEAR_HOME": str(tmp_path)}
        arguments = ("play", "snowstorm", "--players", "Ana", "--seed", 3)
        with Sitting(*arguments, command=command, env=environment, cwd=home) as sitting:
            sitting.ready()
            assert abs(speakers.samples()).max() > 0.05
            for voice in ("slt", "rms", "awb"):
                pulse.speak("roll", voice)
                if sitting.next("heard")["verdict"] == "act":
                    break
            assert sitting.next("move")["move"] == "roll"
