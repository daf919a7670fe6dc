"""Whether the music makes answers harder to hear, and whether the game obeys its own natural voice.

Junior stories are played into simulated rooms and heard by the real ear. The answers are real people's
numbers. Each comes soon after a question, and is heard with the music off and with it on.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

import numpy as np

from playbyear.app.session.devices import style_of
from playbyear.audio import samples as speakers
from playbyear.audio.mixing.mixer import Mixer
from playbyear.audio.mixing.wav import SpokenLine, mixed, spoken
from playbyear.audio.shaping import resampled
from playbyear.dialogue.engine.question import Question
from playbyear.dialogue.engine.speech_input import Response
from playbyear.dialogue.games.snowstorm.questions import four_tokens, tokens_of
from playbyear.dialogue.settings import Settings
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.samples import RATE

from ..listening import corpus
from ..listening.barging import decisions
from ..listening.loudspeakers import PLAYER_LEVEL, SETUPS, Setup
from ..listening.narration import Mark, Narration
from ..listening.rooms import at_level, speech_level
from .stories import PLAYERS, replies

USUAL = Settings(verbosity="story", voice="natural")
ROOMS = {setup.name: setup for setup in SETUPS}
ANSWERS_A_ROOM = 12
AFTER_AN_ANSWER = 1.6

Turn = tuple[list[SpokenLine], Question]


def turns(seed: int, seconds: float) -> Iterator[Turn]:
    """The first replies of each game, up to so many seconds of speech from each."""
    for game in PLAYERS:
        told, heard = list(replies(game, seed)), 0
        lines = spoken((line for reply in told for line in reply.lines), style_of(USUAL))
        for reply in told:
            yield (said := list(islice(lines, len(reply.lines)))), reply.question
            if (
                heard := heard + sum(len(phrase) for each in said for phrase in each.phrases)
            ) > seconds * speakers.RATE:
                break


def performed(told: Sequence[Turn], waits: Sequence[float], volume: int) -> Narration:
    """Each turn is followed by a wait, whose mark has no text."""
    style, mixer = style_of(replace(USUAL, music_volume=volume)), Mixer()
    stretches, marks = list[speakers.Samples](), list[Mark]()

    def mark(text: str, question: Question) -> None:
        marks.append(Mark(sum(map(len, stretches)) * RATE // speakers.RATE, text, question))

    for (lines, question), wait in zip(told, waits, strict=True):
        for said in lines:
            if said.line.text or not marks:
                mark(said.line.text or "music", question)
            stretches += mixed(mixer, said, style)
        mark("", question)
        stretches.append(mixer.read(speakers.frames(wait)))
    return Narration(resampled(np.concatenate(stretches), speakers.RATE, RATE), marks)


def own_voice(recogniser: Recogniser, setup: Setup, played: Narration, seed: int) -> Counter[Response]:
    heard = setup.microphone(played.stereo, np.random.default_rng(seed))
    return Counter(decision.response for _, decision in decisions(recogniser, played, heard))


def answered(
    recogniser: Recogniser, setup: Setup, told: list[Turn], clips: list[corpus.Clip], volume: int, seed: int
) -> Iterator[tuple[str, float]]:
    """What came of each answer, and how many seconds after its recording began."""
    chance = np.random.default_rng(seed)
    delays, answers = chance.uniform(0.3, 1.5, len(clips)), [clip.samples() for clip in clips]
    waits = [
        delay + len(answer) / RATE + AFTER_AN_ANSWER for delay, answer in zip(delays, answers, strict=True)
    ]
    asked = [(lines[-1:], four_tokens()) for lines, _ in islice(cycle(told), seed, seed + len(clips))]
    played, plain = performed(asked, waits, volume), performed(asked, waits, 0)
    # The room sets the echo's level from all that is played, and the narrator must stay as loud.
    louder = speech_level(played.stereo.mean(axis=1)) - speech_level(plain.stereo.mean(axis=1))
    heard = replace(setup, over_player=setup.over_player + louder).microphone(played.stereo, chance)
    silences = [mark.at for mark in played.marks if not mark.text]
    starts = [at + round(delay * RATE) for at, delay in zip(silences, delays, strict=True)]
    for start, answer in zip(starts, answers, strict=True):
        heard[start : start + len(answer)] += at_level(answer, PLAYER_LEVEL)
    made = list(decisions(recogniser, played, heard))
    for clip, start, answer in zip(clips, starts, answers, strict=True):
        during = [
            (at, each)
            for at, each in made
            if start < at * RATE < start + len(answer) + AFTER_AN_ANSWER * RATE
        ]
        acted = [(at, each) for at, each in during if each.response is Response.ACT]
        meant = [*dict.fromkeys(corpus.TOKENS.index(word) for word in clip.text.split() if word != "zero")]
        flipped = [*dict.fromkeys(token for _, each in acted for token in tokens_of(each.meaning))]
        if flipped:
            yield (
                "right" if flipped[0] == meant[0] and {*flipped} <= {*meant} else "wrong",
                acted[-1][0] - start / RATE,
            )
        else:
            yield (
                "asked" if any(each.response is Response.ASK_BACK for _, each in during) else "missed",
                np.nan,
            )


def compare(recogniser: Recogniser, told: list[Turn], args: argparse.Namespace) -> None:
    clips = corpus.clips(args.recordings, args.part)
    print("| Room | Answers | Music | Right | Asked back | Missed | Wrong | Later than with none |")
    for setup in map(ROOMS.__getitem__, args.rooms):
        for group, most in ((corpus.ADULT, args.adults), (corpus.CHILD, args.children)):
            chosen, first_times = corpus.sample(clips, group, most), None
            for volume in (0, *args.volumes) if chosen else ():
                outcomes = [
                    outcome
                    for at in range(0, len(chosen), ANSWERS_A_ROOM)
                    for outcome in answered(
                        recogniser, setup, told, chosen[at : at + ANSWERS_A_ROOM], volume, at
                    )
                ]
                kinds, times = Counter(kind for kind, _ in outcomes), np.array([at for _, at in outcomes])
                first_times = times if first_times is None else first_times
                counts = " | ".join(str(kinds[kind]) for kind in ("right", "asked", "missed", "wrong"))
                later = 1000 * np.nanmedian(times - first_times)
                print(
                    f"| {setup.name} | {len(chosen)} {group} | {volume} | {counts} | {later:.0f} ms |",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus.add_arguments(parser)
    parser.add_argument("--part", choices=("report", "tune"), default="report")
    parser.add_argument(
        "--rooms", nargs="+", choices=ROOMS, default=["laptop", "loud laptop", "wireless speaker"]
    )
    parser.add_argument("--adults", type=int, default=36, help="how many answers in each room")
    parser.add_argument("--children", type=int, default=24)
    parser.add_argument("--volumes", type=int, nargs="+", default=[USUAL.music_volume], help="of the music")
    parser.add_argument("--seconds", type=float, default=90, help="of speech from each game")
    args = parser.parse_args()
    recogniser = Recogniser(args.model, args.whisper)
    recogniser.wait_for_whisper()
    told = list(turns(1 + (args.part == "report"), args.seconds))
    compare(recogniser, told, args)
    played = performed(told, [2.0] * len(told), max(args.volumes))
    print("| Room | Minutes | Own voice obeyed | Asked back | Counted as a miss |")
    for seed, setup in enumerate(map(ROOMS.__getitem__, args.rooms)):
        own = own_voice(recogniser, setup, played, seed)
        counts = " | ".join(str(own[each]) for each in (Response.ACT, Response.ASK_BACK, Response.PROMPT))
        print(f"| {setup.name} | {len(played.stereo) / RATE / 60:.1f} | {counts} |", flush=True)


if __name__ == "__main__":
    main()
