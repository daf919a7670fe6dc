"""How soon the real command replies, falls silent and starts, and what it costs to wait.

The usual way of joining the same libraries is measured beside it. Times are taken at the virtual speakers.
"""

import argparse
import os
import random
import sys
import time
from collections import defaultdict
from pathlib import Path

import psutil

from playbyear.models import voices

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
SPEECH = 0.01
# Longer than any pause inside the narration.
QUIET_SECONDS = 0.6
WAITING_SECONDS = 15
# The natural voice is still making the likely replies.
SETTLING_SECONDS = 5
CASES = {
    "system": ("System voice", OURS, 'voice = "system"'),
    "natural": ("Natural voice", OURS, 'voice = "natural"'),
    "words": (
        "Natural voice with no cues, so that the first sound is a word",
        OURS,
        'voice = "natural"\ncue_volume = 0',
    ),
    "story": (
        "Natural voice, with a story's characters and music",
        OURS,
        'voice = "natural"\nverbosity = "story"',
    ),
    "usual": ("The usual way", USUAL, ""),
}

Case = tuple[str, list[str], str]
"""A name, a command and its settings."""


def program_start(command: list[str], settings: str, pulse: Pulse, speakers: Recording) -> float:
    await_silence(speakers, 0.2)
    start = speakers.frames
    with Program(command, pulse, settings) as program:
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
        self._answer()
        program.press(" ")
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
        time.sleep(SETTLING_SECONDS)
        # A recorder makes the sound server hand out smaller blocks, which cost more.
        self._microphone.stop()
        self._speakers.stop()
        game = psutil.Process(self._program.process.pid)
        family = [game, *game.children()]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(WAITING_SECONDS)
        busy = (sum(sum(each.cpu_times()[:2]) for each in family) - before) / WAITING_SECONDS
        megabytes = [round(each.memory_info().rss / 1e6) for each in family]
        return f"{busy:.1%} of one core, {sum(megabytes)} MB ({' + '.join(map(str, megabytes))})"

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


def measure_starts(cases: list[Case], starts: int, pulse: Pulse) -> None:
    """They take turns, so that a busy spell slows them alike. The first round only warms the caches."""
    speakers = pulse.record()
    rounds = [[program_start(*case[1:], pulse, speakers) for case in cases] for _ in range(1 + starts)]
    speakers.stop()
    for (name, _, _), seconds in zip(cases, zip(*rounds[1:], strict=True), strict=True):
        print(f"{name}, start to the first sound: {spread(seconds)}", flush=True)


def measure(case: Case, trials: int, pulse: Pulse) -> None:
    name, command, settings = case
    print(name)
    speakers = pulse.record()
    await_silence(speakers, 0.2)
    with Program(command, pulse, settings) as program:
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
    parser.add_argument("cases", nargs="*", default=["system", "natural"], help=f"any of {', '.join(CASES)}")
    parser.add_argument("--trials", type=int, default=30)
    parser.add_argument("--starts", type=int, default=12)
    parser.add_argument("--other-trials", type=int, default=8, help="fewer, as the usual way cannot be cut")
    parser.add_argument("--beside", help="another version's playbyear, to measure in the same run")
    args = parser.parse_args()
    cases = [CASES[name] for name in args.cases]
    if not voices.cast_among(voices.installed(voices.share_folder())):
        sys.exit("The natural voice is missing: scripts/play.py fetches it.")
    if args.beside:
        cases.append((args.beside, [args.beside, *OURS[1:]], ""))
    with quiet_room() as pulse:
        if args.starts:
            measure_starts(cases, args.starts, pulse)
        for case in cases:
            measure(case, args.trials if case[1] is OURS else args.other_trials, pulse)
    print(f"Load over the last five minutes: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
