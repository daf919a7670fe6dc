"""Whether the game obeys its own voice, and whether "stop" gets through it.

Rooms are simulated and run faster than real time, through the same `Ear` as live play. Every minute starts a
fresh ear in a fresh room, so the canceller's first seconds are tried each time.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator

import numpy as np
import psutil

from playbyear.dialogue.engine.speech_input import Decision, Response, SpeechInput
from playbyear.dialogue.language.commands import Command
from playbyear.dialogue.language.words import typed_words
from playbyear.voice.ear.ear import Ear
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.samples import BLOCK, RATE, Samples

from . import corpus
from .loudspeakers import PLAYER_LEVEL, SETUPS, Setup
from .narration import Narration, narration
from .rooms import at_level

STOPS_A_MINUTE = 16
DEVICE_SECONDS = 0.12
"""Allowed for the microphone's buffer, and for the speakers to fall silent."""
TARGET_SECONDS = 0.7


def decisions(recogniser: Recogniser, played: Narration, heard: Samples) -> Iterator[tuple[float, Decision]]:
    """Each with the second at which it would be made, given the processor time that each block took."""
    ear, speech, current, clock = Ear(recogniser), SpeechInput(), None, 0.0
    children = psutil.Process().children()

    def working() -> float:
        return time.thread_time() + sum(sum(child.cpu_times()[:2]) for child in children)

    for at in range(0, len(heard) - BLOCK, BLOCK):
        began = working()
        if (mark := played.mark_at(at)) is not current:
            current = mark
            ear.listen(at, mark.question.grammar.phrases, mark.question.takes)
            ear.narrating(" ".join(typed_words(mark.text)))
        events = ear.add(heard[at : at + BLOCK], played.stereo[at : at + BLOCK])
        clock = max(clock, (at + BLOCK) / RATE) + working() - began
        for event in events:
            question = played.mark_at(event.question).question
            yield clock, speech.decide(event.hearing, question, clock, narrating=bool(mark.text))


def own_voice(recogniser: Recogniser, setup: Setup, seeds: range) -> Counter[Response]:
    counts = Counter[Response]()
    for seed in seeds:
        played = narration(seed, 60, pause=1.0)
        heard = setup.microphone(played.stereo, np.random.default_rng(seed))
        counts.update(decision.response for _, decision in decisions(recogniser, played, heard))
    return counts


def stopped(recogniser: Recogniser, setup: Setup, stops: list[Samples], seed: int) -> int:
    """How many of `stops` are obeyed in time. The game obeys a doubtful one too, as it costs nothing."""
    played = narration(seed, 60, pause=0.0)
    heard = setup.microphone(played.stereo, np.random.default_rng(seed))
    ends: list[float] = []
    for number, stop in enumerate(stops):
        start = round((1.5 + 3.5 * number) * RATE)
        heard[start : start + len(stop)] += at_level(stop, PLAYER_LEVEL)
        ends.append((start + _end_of_word(stop)) / RATE)
    obeyed = [
        at + DEVICE_SECONDS
        for at, decision in decisions(recogniser, played, heard)
        if decision.meaning is Command.STOP and decision.response is Response.ACT
    ]
    return sum(any(end - 0.3 < at <= end + TARGET_SECONDS for at in obeyed) for end in ends)


def _end_of_word(clip: Samples) -> int:
    power = np.convolve(np.square(clip), np.ones(BLOCK), "same")
    return int(np.flatnonzero(power > power.max() / 316)[-1])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    parser.add_argument("--minutes", type=int, default=8, help="of narration alone, for each setup")
    parser.add_argument("--part", choices=("report", "tune"), default="report")
    args = parser.parse_args()
    recogniser = Recogniser(args.model, args.whisper)
    recogniser.wait_for_whisper()
    stops = [clip.samples() for clip in corpus.clips(args.recordings, args.part) if clip.text == "stop"]
    print('| Setup | Minutes | Own voice obeyed | Asked back | Counted as a miss | "Stop" obeyed in time |')
    print("|---" * 6 + "|")
    for number, setup in enumerate(SETUPS):
        first = 100 * number + 1000 * (args.part == "report")
        own = own_voice(recogniser, setup, range(first, first + args.minutes))
        in_time = sum(
            stopped(recogniser, setup, stops[start : start + STOPS_A_MINUTE], first + start)
            for start in range(0, len(stops), STOPS_A_MINUTE)
        )
        print(
            f"| {setup.name} | {args.minutes} | {own[Response.ACT]} | {own[Response.ASK_BACK]} "
            f"| {own[Response.PROMPT]} | {in_time / len(stops):.0%} ({in_time} of {len(stops)}) |",
            flush=True,
        )


if __name__ == "__main__":
    main()
