"""The game's own voice in its microphone: real cancellation, in a simulated room."""

import numpy as np
import pytest
import soxr
from threadpoolctl import threadpool_info, threadpool_limits

from playbyear.dialogue.engine.verdict import Verdict, judge
from playbyear.voice.ear.ear import Ear
from playbyear.voice.ear.subtraction import echo_delay, subtract_echo
from playbyear.voice.samples import BLOCK, RATE, decibels, silence
from rigs.voices import PHRASES, meaning, recogniser, spoken

ANSWERS_ALOUD = ("Seven.", "Roll.", "Twelve.", "Stop.", "Yes.", "Three.")
STORY = "Rudolph and Yukon move along the path, and Bumble is coming nearer and nearer to the cave."


def in_a_room(played, gain, delay=0.06):
    chance = np.random.default_rng(0)
    response = chance.normal(0, 0.015, 4000) * np.geomspace(1, 0.001, 4000)
    response[0] = 1
    echo = np.pad(np.convolve(np.tanh(played), response * gain), (round(delay * RATE), 0))[: len(played)]
    return (echo + chance.normal(0, 0.0005, len(played))).astype(np.float32)


def acted(heard, played, text=""):
    """The words of each utterance that would get a reply."""
    ear = Ear(recogniser())
    ear.listen(1, PHRASES)
    ear.narrating(text)
    stereo = np.stack([played, played], axis=1)
    starts = range(0, len(heard) - BLOCK, BLOCK)
    events = (each for at in starts for each in ear.add(heard[at : at + BLOCK], stereo[at : at + BLOCK]))
    judgements = (judge(event.hearing, meaning) for event in events)
    return [" ".join(each.words) for each in judgements if each.verdict is not Verdict.IGNORE]


def narration(*lines):
    return np.concatenate(
        [silence(0.1), *(np.pad(spoken(line, "slt"), (0, RATE // 2)) for line in lines), silence(2)]
    )


def with_player(heard, word, at):
    heard[round(at * RATE) :][: len(spoken(word))] += spoken(word)
    return heard


def test_the_narration_would_be_obeyed_if_it_were_not_known():
    played = narration(*ANSWERS_ALOUD)
    assert len(acted(in_a_room(played, 1), played * 0)) >= 4


@pytest.mark.parametrize(("gain", "delay"), [(0.05, 0.06), (1, 0.02), (1, 0.4), (2, 0.1)])
def test_the_narration_is_never_obeyed_even_in_its_first_seconds(gain, delay):
    played = narration(*ANSWERS_ALOUD)
    assert acted(in_a_room(played, gain, delay), played) == []


def test_the_narration_is_not_obeyed_after_a_dropout():
    played = narration(*ANSWERS_ALOUD, *ANSWERS_ALOUD)
    heard = in_a_room(played, 1)
    heard[4 * RATE :] = np.roll(heard[4 * RATE :], -RATE // 10)
    assert acted(heard, played, " ".join(ANSWERS_ALOUD)) == []


@pytest.mark.parametrize("gain", [0, 0.05, 0.5], ids=["headphones", "leaky headphones", "loudspeakers"])
def test_stop_is_heard_over_the_narration(gain):
    played = narration(STORY)
    assert acted(with_player(in_a_room(played, gain), "stop", 2.5), played, STORY) == ["stop"]


@pytest.mark.parametrize("gain", [0, 0.5])
@pytest.mark.parametrize("after", [-0.2, 0.1, 0.6])
def test_a_word_of_the_question_is_heard_as_its_answer(gain, after):
    question = "Ana's turn. Say roll."
    played = narration(question)
    ends = 0.1 + len(spoken(question, "slt")) / RATE
    assert acted(with_player(in_a_room(played, gain), "roll", ends + after), played, question) == ["roll"]


@pytest.mark.parametrize("word", ["roll", "no", "twelve"])
def test_no_echo_is_imagined_when_a_gated_microphone_hears_only_the_answer(word):
    played = narration("Rudolph moves. Ben's turn. Say roll.")
    for after in np.arange(-0.1, 0.8, 0.05):
        heard = with_player(np.zeros_like(played), word, len(played) / RATE - 2.5 + after)
        assert echo_delay(heard[-round(3.5 * RATE) :], played[-round(3.5 * RATE) :]) is None


@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_of_odd_sounds_breaks_the_ear(seed):
    chance = np.random.default_rng(seed)

    def odd_sounds():
        for _ in range(24):
            time = np.arange(chance.choice([1, 200, 4000, 12000]))
            shapes = (
                time * 0,
                time * 0 + 1,
                np.sin(time / 9),
                time % 500 == 0,
                chance.normal(size=len(time)),
            )
            yield (shapes[chance.integers(len(shapes))] * chance.choice([1e-7, 1e-3, 1])).clip(-1, 1)

    played, other = (
        np.resize(np.concatenate([*odd_sounds()]), 6 * RATE).astype(np.float32) for _ in range(2)
    )
    heard = (np.roll(played, 800) + other * (seed % 2)).clip(-1, 1)
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        assert acted(heard, played) == []


@pytest.mark.parametrize(("drive", "drift"), [(1, 0), (0.03, 40e-6)], ids=["distortion", "drift"])
def test_echo_is_subtracted_though_the_speaker_distorts_or_its_clock_drifts(drive, drift):
    played = spoken(STORY, "slt")[: 3 * RATE]
    sound = np.tanh(played * drive / np.abs(played).max())
    heard = soxr.resample(sound, RATE, RATE * (1 + drift))[: len(played)]
    rest = subtract_echo(heard, [played]).rest
    assert decibels(rest[RATE : -RATE // 5]) < decibels(heard) - 40


def test_subtracting_never_waits_on_other_threads():
    with threadpool_limits(2, "blas"):
        Ear(recogniser())
        assert all(pool["num_threads"] == 1 for pool in threadpool_info() if pool["user_api"] == "blas")
