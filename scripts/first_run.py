"""Everything that has to be installed before the game or its tests can run.

It uses only the standard library, and speaks in whole lines with no progress bars, for screen readers.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
SHARE = VENV / "share" / "playbyear"
"""Where the game looks for the voices that belong to this install."""

PLAY_PACKAGES = ("libportaudio2", "espeak-ng")
TEST_PACKAGES = (
    *PLAY_PACKAGES,
    *("pulseaudio", "pulseaudio-utils", "libasound2-plugins", "flite", "tmux", "git", "strace"),
)

_VENV_PACKAGE = "python{}.{}-venv".format(*sys.version_info)
"""Debian and Ubuntu ship Python without the part that puts pip into a virtual environment."""
_APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=120")
_VOICES = 2
_STANDARD_ERROR = 2
_FIND_AV = "import importlib.util; print(bool(importlib.util.find_spec('av')))"
_STOPPED = "Set-up was stopped. The same command carries on from here."
_OLDEST = (3, 11)
_HEARTBEAT = 30
"""Seconds of silence after which someone who cannot see the screen would wonder."""


class Failure(Exception):
    """A step that did not work. The text says why."""


def say(text: str) -> None:
    # Standard output belongs to the game, whose JSON may be on its way into another program.
    print(text, file=sys.stderr, flush=True)


def prepare(packages: Sequence[str], extra: str = "") -> None:
    """Make `PYTHON` ready, or exit with the reason. With nothing to do it is quick and needs no network."""
    done = VENV / "ready"
    try:
        # An editable install remembers where the checkout is.
        wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
        ready = PYTHON.exists() and done.exists() and done.read_text().startswith(wanted + extra)
        if sys.version_info < _OLDEST and not ready:
            raise Failure("it needs Python 3.11 or newer, and this is {}.{}".format(*sys.version_info))
        if not importlib.util.find_spec("ensurepip"):
            packages = [*packages, _VENV_PACKAGE]
        # A player is asked for a password once only. The tests cannot do without their packages.
        if extra or not ready:
            _install_system_packages(packages)
        if not ready:
            _install_libraries(extra)
        # A player's failed download is not tried again, or every start would wait for it.
        if not ready or (extra and len(list(SHARE.glob("voices/*/*.onnx"))) < _VOICES):
            _install_voice()
        if not ready:
            done.write_text(wanted + extra)
            say("Set-up is done.")
    except (Failure, OSError) as error:
        sys.exit(f"Play by Ear could not be set up: {error}.")
    except KeyboardInterrupt:
        sys.exit(_STOPPED)


def prepare_to_hear() -> None:
    """Adds PyAV, which reads more kinds of recording than a plain install does."""
    try:
        if not _run([str(PYTHON), "-P", "-c", _FIND_AV]).strip().endswith("True"):
            say("Installing PyAV, which reads recordings. It is 130 megabytes, and partly under the GPL.")
            _pip_install("recordings", "--retries=1")
    except (Failure, OSError) as error:
        say(f"It was not installed: {error}. Going on with WAV, FLAC, Ogg and MP3 only.")
    except KeyboardInterrupt:
        sys.exit(_STOPPED)


def _install_voice() -> None:
    command = [str(PYTHON), "-P", "-m", "playbyear", "models", "install", "natural"]
    # It tells its own progress, on standard error like the rest of the set-up.
    environment = {**os.environ, "PLAYBYEAR_HOME": str(SHARE)}
    if subprocess.call(command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=_STANDARD_ERROR):
        say("Going on with the system's voice.")
        say("To try again later, run the play command with these words after it: models install natural")


def _install_system_packages(packages: Sequence[str]) -> None:
    if sys.platform != "linux":
        return  # PortAudio comes inside sounddevice's wheel, and the system has a voice.
    if not shutil.which("apt-get"):
        say("Sound needs PortAudio and espeak-ng, from your system's package manager.")
        return
    missing = [name for name in packages if not _is_installed(name)]
    if not missing:
        return
    say(f"Installing system packages with apt: {', '.join(missing)}.")
    try:
        apt = [*_as_root(), *_APT]
        install = [*apt, "install", "--yes", "--no-install-recommends", *missing]
        try:
            _run(install)
        except Failure:
            # A new machine has no package lists, and an old one has stale lists.
            _run([*apt, "update"], may_fail=True)
            _run(install)
    except Failure as failure:
        say(f"They were not installed: {failure}.")
        say(f"Going on without them. To add them, run: sudo apt-get install {' '.join(missing)}")


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return "installed" in _run(query, may_fail=True).splitlines()


def _as_root() -> list[str]:
    if sys.platform == "win32" or os.geteuid() == 0:
        return []
    if not shutil.which("sudo"):
        raise Failure("that takes an administrator, and there is no sudo")
    if subprocess.run(["sudo", "--non-interactive", "true"], capture_output=True).returncode:
        say("That takes your password, which sudo asks for now.")
        if subprocess.run(["sudo", "--validate"], stdin=subprocess.DEVNULL).returncode:
            raise Failure("sudo did not allow it")
    return ["sudo"]


def _install_libraries(extra: str) -> None:
    say("Installing Python libraries from the internet into the folder .venv. It takes a minute or two.")
    if not PYTHON.exists():
        _run([sys.executable, "-m", "venv", "--clear", "--without-pip", str(VENV)])
    pip = [str(PYTHON), "-m", "pip"]
    has_pip = "No module named pip" not in _run([*pip, "--version"], may_fail=True)
    if not has_pip and "No module named ensurepip" in _run([str(PYTHON), "-m", "ensurepip"], may_fail=True):
        raise Failure(f"Python has no pip. Run sudo apt-get install {_VENV_PACKAGE}, and then start again")
    _pip_install(extra)


def _pip_install(extra: str, *options: str) -> None:
    install = [str(PYTHON), "-m", "pip", "install", "--no-input", "--prefer-binary", *options]
    _run([*install, "--editable", f".[{extra}]" if extra else "."])


def _run(command: Sequence[str], *, may_fail: bool = False) -> str:
    """Run quietly and give the output. Standard input is left unread, for the game."""
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        while True:
            try:
                output = process.communicate(timeout=_HEARTBEAT)[0].decode(errors="replace")
                break
            except subprocess.TimeoutExpired:
                say("Still working.")
    if process.returncode and not may_fail:
        raise Failure(reason_in(output))
    return output


def reason_in(output: str) -> str:
    """The one line of an installer's output that says what went wrong."""
    if any(sign in output for sign in ("NewConnectionError", "Temporary failure resolving", "ProxyError")):
        return "the internet cannot be reached"
    lines = [line.strip() for line in output.splitlines() if line.strip()] or ["it gave no reason"]
    errors = [line.partition(": ")[2] for line in lines if line.lower().startswith(("error: ", "e: "))]
    return (errors or lines)[-1].rstrip(".")
