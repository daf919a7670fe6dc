"""Seconds from each fault of the microphone to its sentence, and from its repair to listening again.

A real listener runs on a private PulseAudio server whose microphone hears a faint hiss.
"""

import subprocess
import time
from collections.abc import Callable

import numpy as np
import soundfile

from playbyear.voice.device.health import HISS_SECONDS
from playbyear.voice.samples import RATE
from rigs.listener_process import ListenerProcess
from rigs.pulse import Pulse

Step = Callable[[Pulse], object]
ROUNDS = 3


def hiss(pulse: Pulse) -> subprocess.Popen[bytes]:
    soundfile.write(
        path := pulse.folder / "hiss.wav", np.random.default_rng(1).normal(0, 0.001, 60 * RATE), RATE
    )
    return subprocess.Popen(
        ["paplay", "--latency-msec=50", "-d", "mic", path], env=pulse.env, stderr=subprocess.DEVNULL
    )


def unplug(pulse: Pulse) -> None:
    modules = pulse.pactl("list", "short", "modules").splitlines()
    pulse.pactl("unload-module", next(line.split()[0] for line in modules if "sink_name=mic" in line))


def plug_in(pulse: Pulse) -> None:
    pulse.pactl("load-module", "module-null-sink", "sink_name=mic", "rate=48000", "channels=1", "norewinds=1")
    pulse.pactl("set-default-source", "mic.monitor")


FAULTS: dict[str, tuple[Step, Step]] = {
    "Sound server killed": (Pulse.kill, Pulse.start),
    "Sound server frozen": (Pulse.freeze, Pulse.thaw),
    "Microphone suspended": (lambda pulse: pulse.suspend("mic"), lambda pulse: pulse.resume("mic")),
    "Microphone muted": (
        lambda pulse: pulse.pactl("set-source-mute", "mic.monitor", "1"),
        lambda pulse: pulse.pactl("set-source-mute", "mic.monitor", "0"),
    ),
    "Microphone unplugged": (unplug, plug_in),
}


def trial(fail: Step, repair: Step) -> tuple[float, float]:
    with Pulse() as pulse, ListenerProcess(pulse.env) as listener:
        players = [hiss(pulse)]
        try:
            listener.expect("MicrophoneWorks")
            time.sleep(HISS_SECONDS + 1)
            failed = time.monotonic()
            fail(pulse)
            players[0].kill()  # PulseAudio would move the hiss to the speakers.
            listener.expect("MicrophoneFailed")
            told = time.monotonic() - failed
            time.sleep(1)
            repaired = time.monotonic()
            repair(pulse)
            players.append(hiss(pulse))
            listener.expect("MicrophoneWorks")
            return told, time.monotonic() - repaired
        finally:
            for player in players:
                player.kill()
                player.wait()


def main() -> None:
    print(f"| Fault | Told after, worst of {ROUNDS} | Back after, worst of {ROUNDS} |\n|---|---|---|")
    for name, (fail, repair) in FAULTS.items():
        told, back = zip(*(trial(fail, repair) for _ in range(ROUNDS)), strict=True)
        print(f"| {name} | {max(told):.1f} s | {max(back):.1f} s |", flush=True)


if __name__ == "__main__":
    main()
