"""What the second recogniser adds, from samples to what the game would do. The speech is synthetic."""

from pathlib import Path

import numpy as np
import pytest

from playbyear.app.cli.hear import sum_up
from playbyear.dialogue.engine.speech_input import Response, SpeechInput
from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.games.snowstorm.questions import four_tokens
from playbyear.models.spelling import spell
from playbyear.voice.device.recordings import read_recording
from playbyear.voice.ear.ear import hear_recording
from playbyear.voice.samples import RATE, silence
from rigs.scenes import SCENES
from rigs.voices import recogniser, spoken

pytestmark = pytest.mark.device

CASES = Path(__file__).parents[2].parent / "shared/cases/speech"
needs_cases = pytest.mark.skipif(not CASES.exists(), reason="The recordings of past faults are not here.")


def hearings(samples, question=None):
    question = question or four_tokens()
    return hear_recording(recogniser(), samples, question.grammar.phrases, question.takes)


def flipped(samples):
    outcome = sum_up(hearings(samples))
    return outcome.tokens if outcome.verdict is Verdict.ACT else ()


def test_any_word_can_be_spelt_from_pieces():
    tokens = {piece: token for token, piece in enumerate([" ", " m", " me", "a", "i", "ia", "o"])}
    assert spell(["me", "mia", "io"], tokens) == (2, 1, 5, 0, 4, 6)
    assert spell(["më"], tokens) == (1,)


@pytest.mark.parametrize("text", ["my name is lucy", "the dog is in the garden", "are we going home soon"])
def test_any_talk_is_written_down(text):
    [hearing] = hearings(spoken(text))
    assert (
        sum(said != heard for said, heard in zip(text.split(), hearing.transcripts[0].words, strict=True))
        <= 1
    )
    assert tuple(text.split()) in [each.words for each in hearing.transcripts[:3]]
    assert 0.5 < sum(np.exp(each.score) for each in hearing.transcripts) <= 1.001


@pytest.mark.parametrize(
    ("text", "tokens"),
    [("could we try eleven please", (11,)), ("the ninth one", (9,)), ("three, I mean twelve", (12,))],
)
def test_an_answer_in_the_players_own_words_is_played(text, tokens):
    assert flipped(spoken(text)) == tokens


@pytest.mark.parametrize("voice", ["rms", "slt", "espeak"])
@pytest.mark.parametrize(
    ("teen", "token", "ten"),
    [("thirteen", 13, "thirty"), ("fifteen", 15, "fifty"), ("sixteen", 16, "sixty")],
)
def test_a_teen_flips_and_its_ten_does_not(teen, token, ten, voice):
    assert flipped(spoken(teen, voice)) == (token,)
    assert flipped(spoken(ten, voice)) == ()


@pytest.mark.parametrize("text", ["eighteen", "nineteen", "forty two", "heaven", "fine", "sticks", "door"])
def test_a_larger_number_or_a_rhyme_flips_nothing(text):
    assert flipped(spoken(text)) == ()


@pytest.mark.parametrize("lost", [0.15, 0.25])
@pytest.mark.parametrize(("word", "token"), [("fourteen", 14), ("eleven", 11), ("fifteen", 15)])
def test_a_word_whose_start_was_lost_flips_no_other_token(word, token, lost):
    assert flipped(np.concatenate([silence(0.5), spoken(word)[round(lost * RATE) :]])) in ((), (token,))


def test_only_a_word_that_leaps_out_of_silence_is_cut_off():
    word = spoken("eleven")
    assert [hearings(each)[0].cut_off for each in (word, word[np.abs(word).argmax() :])] == [False, True]


def test_noise_that_hides_the_middle_of_a_word_does_not_split_it():
    word = np.concatenate([silence(2), spoken("eight"), silence(0.2), spoken("teen"), silence(1)])
    noise = np.random.default_rng(0).normal(0, np.abs(word).max() / 12, len(word)).astype(np.float32)
    assert len(hearings(word + noise)) == 1


def test_a_sure_answer_ends_sooner_than_one_in_other_words_and_that_sooner_than_talk():
    def wait(text):
        [hearing] = hearings(spoken(text))
        return hearing.ended - 0.1 - len(spoken(text)) / RATE

    assert wait("twelve") < 0.22 < wait("may I have twelve") < 0.5 < wait("the dog is in the garden")


@needs_cases
@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        *((name, [()]) for name in ("thirty", "forty", "fifty", "sixty", "seventeen", "free")),
        pytest.param("fix", [()], marks=pytest.mark.xfail(strict=True, reason="Both recognisers hear six.")),
        ("fourteen-cut-150ms", [(), (14,)]),
        ("eleven-cut-300ms", [(), (11,)]),
        ("seven-i-mean-eight", [(8,)]),
        ("seven-pause-no-eight", [(), (8,)]),
        ("ill-take-seven", [(7,)]),
        ("the-seventh-one", [(7,)]),
    ],
)
def test_recordings_that_once_flipped_the_wrong_token(name, allowed):
    assert flipped(read_recording(CASES / f"{name}.wav")) in allowed


@needs_cases
def test_a_slow_sentence_plays_no_lane():
    question, speech = SCENES["new_ball"]().question, SpeechInput()
    heard = hearings(read_recording(CASES / "slow-sentence.wav"), question)
    assert Response.ACT not in [speech.decide(each, question, each.ended).response for each in heard]
