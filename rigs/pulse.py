"""A private PulseAudio server with a virtual microphone and stereo speakers. It touches no real device."""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

RATE = 48_000

T = TypeVar("T")

# norewinds=1 keeps an idle null sink from rendering two seconds ahead.
SCRIPT = """\
load-module module-native-protocol-unix socket={folder}/sock auth-anonymous=1 auth-cookie-enabled=0
load-module module-null-sink sink_name=speakers rate=48000 channels=2 format=s16le norewinds=1
load-module module-null-sink sink_name=mic rate=48000 channels=1 format=s16le norewinds=1
set-default-sink speakers
set-default-source mic.monitor
"""

ALSA = """\
pcm.default { type pulse server "SERVER" }
ctl.default { type pulse server "SERVER" }
"""

# PortAudio finds one channel here and refuses two, though what it then plays never arrives.
MONO_DEVICE = """\
pcm.default {
    type multi
    slaves.only { pcm { type mmap_emul slave.pcm { type pulse server "SERVER" } } channels 1 }
    bindings.0 { slave only channel 0 }
}
"""


def wait_until(condition: Callable[[], T], what: str = "the condition", timeout: float = 30) -> T:
    """The condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return value


class Pulse:
    """Use it in a `with`, and give `env` to a subprocess, whose default devices are then the virtual ones.

    `alsa` replaces ALSA's whole configuration; SERVER in it stands for this server.
    """

    def __init__(self, alsa: str = ALSA) -> None:
        # Not pytest's tmp_path, which can be too long for a socket.
        self.folder = folder = Path(tempfile.mkdtemp(prefix="pulse-"))
        server = f"unix:{folder}/sock"
        (folder / "daemon.pa").write_text(SCRIPT.format(folder=folder))
        (folder / "client.conf").write_text("autospawn = no\n")
        (folder / "alsa.conf").write_text(alsa.replace("SERVER", server))
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PULSE_")} | {
            "PULSE_SERVER": server,
            "PULSE_CLIENTCONFIG": f"{folder}/client.conf",
            "PULSE_COOKIE": f"{folder}/cookie",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
            "JACK_NO_START_SERVER": "1",
            "JACK_DEFAULT_SERVER": folder.name,
        }
        self._clients: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        for client in self._clients:
            client.kill()
            client.wait()
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self) -> None:
        """Starts the server, or starts it again after `kill`."""
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(self.folder))
        for bus in ("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"):
            private[bus] = f"unix:path={self.folder}/no-bus"
        options = "--daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no --disable-shm=yes"
        (self.folder / "sock").unlink(missing_ok=True)
        self._daemon = subprocess.Popen(
            ["pulseaudio", "-n", "-F", self.folder / "daemon.pa", *options.split()],
            env=self.env | private,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self.pactl("get-default-source", check=False) == "mic.monitor", "PulseAudio")

    def kill(self) -> None:
        self._daemon.kill()
        self._daemon.wait()

    def freeze(self) -> None:
        """Stops the server's process, so that every call to it blocks until `thaw`."""
        self._daemon.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._daemon.send_signal(signal.SIGCONT)

    def suspend(self, sink: str = "speakers") -> None:
        self.pactl("suspend-sink", sink, "1")

    def resume(self, sink: str = "speakers") -> None:
        self.pactl("suspend-sink", sink, "0")

    def pactl(self, *arguments: str, check: bool = True) -> str:
        done = subprocess.run(
            ["pactl", *arguments], env=self.env, capture_output=True, text=True, check=check
        )
        return done.stdout.strip()

    def speak(self, text: str, voice: str = "slt") -> None:
        """Says the text into the microphone with flite (slt, rms, awb or kal16); returns when it is said."""
        with tempfile.NamedTemporaryFile(suffix=".wav", dir=self.folder) as file:
            subprocess.run(["flite", "-voice", voice, "-t", text, "-o", file.name], check=True)
            self.play(file.name)

    def play(self, path: str | Path) -> None:
        """Plays a sound file into the microphone, and returns when it has ended."""
        subprocess.run(
            ["paplay", "--latency-msec=20", "-d", "mic", path], env=self.env, check=True, timeout=600
        )

    def record(self, sink: str = "speakers") -> "Recording":
        """Starts recording what the speakers play, or with "mic" what the microphone hears."""
        options = f"-d {sink}.monitor --latency-msec=10 --rate={RATE} --channels=2 --format=s16le"
        process = subprocess.Popen(
            ["parec", *options.split()],
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
        self._clients.append(process)
        recording = Recording(process)
        wait_until(lambda: recording.frames, "the recorder")
        return recording


class Recording:
    """Grows until `stop`, or until the server ends."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process = process
        self._data = bytearray()
        self.arrivals: list[tuple[float, int]] = []
        """(Unix time, frames so far) for each delivery."""
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    @property
    def frames(self) -> int:
        return len(self._data) // 4

    def samples(self, start: int = 0) -> NDArray[np.float32]:
        """What has been heard from frame `start` on, as floats of shape (frames, 2)."""
        whole = np.frombuffer(self._data[start * 4 : self.frames * 4], np.int16)
        return np.divide(whole, 32768, dtype=np.float32).reshape(-1, 2)

    def stop(self) -> NDArray[np.float32]:
        self._process.kill()
        return self.samples()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := pipe.read(65536):
                self._data += chunk
                self.arrivals.append((time.time(), self.frames))
