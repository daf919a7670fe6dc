"""Counts dropouts at the speakers while tough computer players think and the microphone is open.

A dropout is loud sound that falls straight to digital silence, which nothing that we mix ever does.
Afterwards the game is frozen on purpose a few times, to show that dropouts are caught.
"""

import argparse
import os
import signal
import subprocess
import sys
import time
from collections.abc import Generator
from contextlib import contextmanager

import numpy as np

from playbyear.audio.samples import Samples
from playbyear.audio.style import Style
from playbyear.dialogue.games.bumparena import sounds as bumparena_sounds
from playbyear.dialogue.line import Cue, Line, Waypoint
from rigs.speaker_process import SpeakerProcess

from .rig import PLAYBYEAR, RATE, Program, Pulse, Recording, await_silence, first_sound, quiet_room, spread

GAME = ["play", "bumparena", "--players", "robot,robot,robot", "--level", "tough", "--seed", "1"]
GAP = 48
EDGE = 4
LOUD = 0.002
FREEZES = 10


def dropouts(stereo: Samples) -> list[float]:
    """The second at which each begins."""
    level = np.abs(stereo).max(axis=1)
    heard = np.flatnonzero(level)
    before_gaps = heard[:-1][np.diff(heard) > GAP]
    return [at / RATE for at in before_gaps if level[max(0, at - EDGE) : at + 1].max() > LOUD]


@contextmanager
def busy_loops(count: int) -> Generator[None]:
    """Each has a session of its own, as another program would, since Linux shares the cores among those."""
    command = [sys.executable, "-c", "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"]
    loops = [subprocess.Popen(command, start_new_session=True) for _ in range(count)]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


def long_game(game: list[str], pulse: Pulse, speakers: Recording, minutes: float) -> None:
    with Program(game, pulse) as program:
        first_sound(speakers, 0)
        since, ends = 0.0, time.monotonic() + 60 * minutes
        while time.monotonic() < ends:
            time.sleep(0.5)
            if program.logged("ready", since) and program.logged("end", since):
                since = program.press("yes\r")
        played = speakers.samples()
        found = dropouts(played)
        print(f"{len(played) / RATE / 60:.1f} minutes, {played.any(axis=1).mean():.0%} of them with sound")
        print(
            f"{len(program.logged('move'))} moves; dropouts: {len(found)}",
            *(f"at {at:.1f} s" for at in found),
        )
        print(f"Loudest sample: {np.abs(played).max():.2f} of full scale")

    await_silence(speakers, 0.2)
    with Program(game, pulse) as program:
        start = speakers.frames
        for _ in range(FREEZES):
            time.sleep(0.7)
            first_sound(speakers, speakers.frames)
            program.process.send_signal(signal.SIGSTOP)
            time.sleep(0.12)
            program.process.send_signal(signal.SIGCONT)
        time.sleep(0.5)
        print(f"Of {FREEZES} freezes made on purpose, caught: {len(dropouts(speakers.samples(start)))}")


def eight_balls(pulse: Pulse, speakers: Recording) -> None:
    """The heaviest scene, given straight to a speaker."""
    rolls = [
        Cue(bumparena_sounds.ROLL, voice=ball, path=(Waypoint(0, 15 * ball - 60, 6), Waypoint(3, 0, -6)))
        for ball in range(8)
    ]
    bumps = [Cue(bumparena_sounds.BUMP, 0.06 * bump, 2.5 * bump - 60, 6 - bump // 4) for bump in range(48)]
    delays: list[float] = []
    found = 0
    with SpeakerProcess(pulse.env, Style("headphones", "", 180, 70, 60), narrate=False) as speaker:
        time.sleep(3)
        for number in range(10):
            start, asked = speakers.frames, time.time()
            speaker.call("say", number, Line(cues=(*rolls, *bumps), lead=3))
            delays.append(first_sound(speakers, start) - asked)
            await_silence(speakers, 0.4)
            found += len(dropouts(speakers.samples(start)))
    print(f"Eight balls at once, to the first sound: {spread(delays)}; dropouts: {found}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--busy", type=int, default=os.cpu_count(), help="how many cores to keep busy")
    parser.add_argument("--command", default=PLAYBYEAR, help="the playbyear to measure")
    args = parser.parse_args()
    with quiet_room() as pulse, busy_loops(args.busy):
        speakers = pulse.record()
        long_game([args.command, *GAME], pulse, speakers, args.minutes)
        eight_balls(pulse, speakers)
    print(f"Load over the last five minutes: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
