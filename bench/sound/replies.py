"""How soon the real command replies, falls silent and starts, and what it costs to wait.

The usual way of joining the same libraries is measured beside it. Times are taken at the virtual speakers.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

import psutil

from .rig import (
    PLAYBYEAR,
    Program,
    Pulse,
    Recording,
    arrival,
    await_silence,
    first_sound,
    quiet_room,
    sounds,
    spread,
)

OURS = [PLAYBYEAR, "play", "snowstorm", "--players", "Ana,Ben", "--level", "gentle", "--seed", "1"]
USUAL = [sys.executable, str(Path(__file__).with_name("usual.py"))]
LIBRARIES = "import vosk, pyttsx3, sounddevice, prompt_toolkit; pyttsx3.init(); print(flush=True)"
SPEECH = 0.01
# Longer than any pause inside the narration.
QUIET_SECONDS = 0.6
WAITING_SECONDS = 10
STARTS = 12


def libraries_start(pulse: Pulse) -> float:
    began = time.time()
    with subprocess.Popen(
        [sys.executable, "-c", LIBRARIES], env=pulse.env, stdout=subprocess.PIPE
    ) as process:
        assert process.stdout and process.stdout.readline()
        return time.time() - began


def program_start(command: list[str], pulse: Pulse, speakers: Recording) -> float:
    await_silence(speakers, 0.2)
    start = speakers.frames
    with Program(command, pulse) as program:
        return first_sound(speakers, start) - program.began


class Player:
    """Answers at random, and cuts each reply short with a key."""

    def __init__(self, program: Program, pulse: Pulse, speakers: Recording) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)
        self.unheard = 0
        self._program = program
        self._pulse = pulse
        self._speakers = speakers
        self._microphone = pulse.record("mic")
        self._chance = random.Random(1)
        self._since = 0.0
        first_sound(speakers, speakers.frames)
        await_silence(speakers, QUIET_SECONDS)

    def type(self) -> None:
        self._program.press(self._answer())
        time.sleep(0.1)
        start = self._speakers.frames
        self._since = self._program.press("\r")
        self.times["Enter to the first sound"].append(first_sound(self._speakers, start) - self._since)
        self._cut()

    def speak(self) -> None:
        answer = self._answer()
        began, start, spoken_from = time.time(), self._speakers.frames, self._microphone.frames
        self._pulse.speak(answer, voice="rms")
        try:
            reply = first_sound(self._speakers, start, timeout=4)
        except AssertionError:
            self.unheard += 1
            return
        self._since = began
        self._cut()
        ended = arrival(self._microphone, sounds(self._microphone, spoken_from, SPEECH)[-1])
        if self._program.logged("move", began):
            self.times["End of a spoken answer to the first sound"].append(reply - ended)
        else:
            self.unheard += 1

    def wait(self) -> str:
        self._answer()
        game = psutil.Process(self._program.process.pid)
        family = [game, *game.children()]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(WAITING_SECONDS)
        busy = (sum(sum(each.cpu_times()[:2]) for each in family) - before) / WAITING_SECONDS
        return f"{busy:.1%} of one core, {sum(each.memory_info().rss for each in family) / 1e6:.0f} MB"

    def _answer(self) -> str:
        answers = self._program.answers(self._since)
        return "yes" if "yes" in answers else self._chance.choice(answers)

    def _cut(self) -> None:
        time.sleep(self._chance.uniform(0.2, 0.5))
        start = self._speakers.frames
        pressed = self._program.press(" ")
        await_silence(self._speakers, QUIET_SECONDS)
        # A key that falls in a pause between words shows nothing.
        if len(heard := sounds(self._speakers, start)):
            self.times["A key to silence"].append(arrival(self._speakers, heard[-1]) - pressed)


def measure_starts(pulse: Pulse, speakers: Recording) -> None:
    """The three take turns, so that a busy spell slows them alike. The first round only warms the caches."""
    rounds = [
        (libraries_start(pulse), program_start(OURS, pulse, speakers), program_start(USUAL, pulse, speakers))
        for _ in range(1 + STARTS)
    ]
    libraries, ours, usual = zip(*rounds[1:], strict=True)
    print(f"Importing the libraries and starting pyttsx3: {spread(libraries)}")
    print(f"Start to the first sound: {spread(ours)}")
    print(f"The same, the usual way: {spread(usual)}", flush=True)


def measure(name: str, command: list[str], trials: int, pulse: Pulse, speakers: Recording) -> None:
    print(name)
    await_silence(speakers, 0.2)
    with Program(command, pulse) as program:
        player = Player(program, pulse, speakers)
        for _ in range(trials):
            player.type()
            player.speak()
        for measured, seconds in player.times.items():
            print(f"  {measured}: {spread(seconds)}")
        print(f"  Spoken answers that made no move: {player.unheard}")
        print(f"  Waiting with the microphone open: {player.wait()}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=30)
    parser.add_argument("--usual-trials", type=int, default=8, help="fewer, as its narration cannot be cut")
    args = parser.parse_args()
    with quiet_room() as pulse:
        speakers = pulse.record()
        measure_starts(pulse, speakers)
        measure("Play by Ear", OURS, args.trials, pulse, speakers)
        measure("The usual way", USUAL, args.usual_trials, pulse, speakers)
    print(f"Load over the last five minutes: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
