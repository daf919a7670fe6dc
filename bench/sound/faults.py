"""Breaks the speakers and the speech worker under the real command, and times how soon the player is told."""

import argparse
import time
from collections.abc import Callable

import psutil

from playbyear.audio.faults import SoundFault

from .rig import MONO_DEVICE, PLAYBYEAR, Program, Pulse, first_sound, quiet_room, spread, wait_until

GAME = [PLAYBYEAR, "play", "snowstorm", "--players", "Ana,Ben", "--seed", "1"]

Step = Callable[[Pulse, Program], object]


def worker(program: Program) -> psutil.Process:
    return psutil.Process(program.process.pid).children()[0]


def hang_worker(_: Pulse, program: Program) -> None:
    worker(program).suspend()
    program.press("help\r")


def unaided(_pulse: Pulse, _program: Program) -> None:
    """The game restarts its own worker."""


FAULTS: dict[str, tuple[Step, Step, SoundFault]] = {
    "Sound server killed": (lambda p, _: p.kill(), lambda p, _: p.start(), SoundFault.SPEAKERS_STOPPED),
    "Sound server frozen": (lambda p, _: p.freeze(), lambda p, _: p.thaw(), SoundFault.SPEAKERS_STOPPED),
    "Speakers suspended": (lambda p, _: p.suspend(), lambda p, _: p.resume(), SoundFault.SPEAKERS_STOPPED),
    "Speech worker killed": (lambda _, game: worker(game).kill(), unaided, SoundFault.VOICE_STOPPED),
    "Speech worker hung": (hang_worker, unaided, SoundFault.VOICE_STOPPED),
}


def told(program: Program, expected: SoundFault) -> float:
    """When the sentence was printed."""
    sentence = expected.sentence()
    return wait_until(lambda: [r["t"] for r in program.logged("said") if r["text"] == sentence], sentence)[0]


def survive(fault: Step, repair: Step, expected: SoundFault) -> tuple[float, float]:
    """Seconds until the player is told, and from the repair until there is sound. A move comes between."""
    with quiet_room() as pulse, Program(GAME, pulse) as program:
        program.answers(0)
        broken = time.time()
        fault(pulse, program)
        telling = told(program, expected) - broken
        time.sleep(3)
        program.press("roll\r")
        wait_until(lambda: program.logged("move"), "a move")
        repaired = time.time()
        repair(pulse, program)
        speakers = pulse.record()
        return telling, first_sound(speakers, 0) - repaired


def refused_stereo() -> float:
    with quiet_room(MONO_DEVICE) as pulse, Program([*GAME, "--mode", "keys"], pulse) as program:
        return told(program, SoundFault.MONO_ONLY) - program.began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=5)
    trials = range(parser.parse_args().trials)
    for name, (fault, repair, expected) in FAULTS.items():
        telling, returning = zip(*(survive(fault, repair, expected) for _ in trials), strict=True)
        print(f"{name}: told in {spread(telling)}", flush=True)
        if expected is SoundFault.SPEAKERS_STOPPED:
            print(f"  sound again in {spread(returning)}", flush=True)
    print(f"Stereo refused: told, from the command's start, in {spread([refused_stereo() for _ in trials])}")


if __name__ == "__main__":
    main()
