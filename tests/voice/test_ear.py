"""From samples to verdicts, with real Vosk and synthetic voices."""

import numpy as np
import pytest

from playbyear.dialogue.engine.verdict import Verdict, judge
from playbyear.dialogue.games.snowstorm.questions import four_tokens
from playbyear.voice.ear.ear import Ear, hear_recording
from playbyear.voice.samples import BLOCK, RATE, silence
from rigs.voices import PHRASES, meaning, recogniser, spoken

QUIET = np.zeros((BLOCK, 2), np.float32)


def judged(*stretches):
    grammar = four_tokens().grammar
    hearings = hear_recording(recogniser(), np.concatenate(stretches), grammar.phrases)
    judgements = (judge(hearing, grammar.meaning) for hearing in hearings)
    return [(each.verdict, " ".join(each.words)) for each in judgements]


def feed(ear, samples):
    """Each event, with the seconds into `samples` at which it came."""
    starts = range(0, len(samples) - BLOCK + 1, BLOCK)
    return [
        (heard, (at + BLOCK) / RATE) for at in starts for heard in ear.add(samples[at : at + BLOCK], QUIET)
    ]


def listening_ear():
    ear = Ear(recogniser())
    ear.listen(1, PHRASES)
    return ear


def hiss(seconds, level):
    return np.random.default_rng(1).normal(0, level, round(seconds * RATE)).astype(np.float32)


@pytest.mark.parametrize("gain", [0.005, 1, 4])
def test_loudness_does_not_matter(gain):
    assert judged((spoken("seven") * gain).clip(-1, 1)) == [(Verdict.ACT, "seven")]


def test_an_answer_stands_out_of_noise_and_an_offset():
    room = hiss(4, 0.01) + 0.1
    room[2 * RATE :][: len(spoken("twelve"))] += spoken("twelve")
    assert [each for each in judged(room) if each[0] is not Verdict.IGNORE] == [(Verdict.ACT, "twelve")]


@pytest.mark.parametrize("sound", [silence(2), hiss(0.7, 0.1), hiss(8, 0.001), np.ones(50, np.float32)])
def test_sound_that_is_not_speech_is_not_even_an_utterance(sound):
    assert judged(sound) == []


@pytest.mark.parametrize("voice", ["rms", "slt"])
@pytest.mark.parametrize(
    "text", ["no, not seven", "five minutes", "I had two cups of tea", "dinner is at six", "banana"]
)
def test_table_talk_is_ignored(text, voice):
    assert {verdict for verdict, _ in judged(spoken(text, voice))} == {Verdict.IGNORE}


def test_a_number_at_the_end_of_slow_talk_is_not_acted_on():
    for pause in (0.5, 1.2):
        heard = judged(spoken("we are going home at"), silence(pause), spoken("six"))
        assert Verdict.ACT not in {verdict for verdict, _ in heard}
    assert judged(spoken("we are going home"), silence(2.5), spoken("six"))[-1] == (Verdict.ACT, "six")


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_a_fluent_sentence_is_not_taken_for_the_rooms_murmur(voice):
    sentence = spoken("we were all alone in a long yellow room when I saw a lion or two", voice)
    room = hiss(len(sentence) / RATE + 3, 0.001)
    room[2 * RATE :][: len(sentence)] += sentence
    longest = max(hearing.seconds for hearing in hear_recording(recogniser(), room, PHRASES))
    assert longest > 0.7 * len(sentence) / RATE


def test_a_near_voice_is_not_joined_to_far_talk():
    assert judged(spoken("we are going home") / 8, silence(0.4), spoken("six"))[-1] == (Verdict.ACT, "six")


def test_a_slow_string_of_numbers_stays_whole_with_its_repeats():
    heard = judged(spoken("seven seven"), silence(0.5), spoken("zero"), silence(0.5), spoken("twelve"))
    assert heard == [(Verdict.ACT, "seven seven zero twelve")]


def test_a_one_word_answer_comes_within_a_third_of_a_second_of_sound():
    word = spoken("roll")
    [(_, when)] = feed(listening_ear(), np.concatenate([silence(0.2), word, silence(1)]))
    assert 0.1 < when - 0.2 - len(word) / RATE < 0.33


def test_an_utterance_keeps_the_question_at_which_it_began():
    ear, sound = listening_ear(), np.concatenate([silence(0.2), spoken("seven"), silence(1)])
    middle = 20 * BLOCK
    feed(ear, sound[:middle])
    ear.listen(2, ["yes", "no"])
    [(heard, _)] = feed(ear, sound[middle:])
    assert (heard.question, judge(heard.hearing, meaning).words) == (1, ("seven",))
    [(heard, _)] = feed(ear, np.concatenate([spoken("yes"), silence(1)]))
    assert (heard.question, judge(heard.hearing, meaning).words) == (2, ("yes",))


def test_an_ear_with_no_phrases_is_deaf():
    ear = listening_ear()
    ear.listen(0, ())
    assert feed(ear, np.concatenate([silence(0.2), spoken("seven"), silence(1)])) == []


@pytest.mark.parametrize("phrases", [["zxqv", 'say "Zoë"\\'], ["zxqv seven", "roll"]])
def test_phrases_with_words_that_the_model_lacks_are_dropped(phrases):
    [hearing] = hear_recording(recogniser(), spoken("seven"), phrases)
    assert all("seven" not in answer.words for answer in hearing.answers)


def test_talk_that_never_pauses_is_still_cut_into_utterances():
    endless = np.tile(spoken("and then we all went over to my mother's house"), 8)
    hearings = hear_recording(recogniser(), endless, PHRASES)
    assert len(hearings) > 1
    assert all(judge(hearing, meaning).verdict is Verdict.IGNORE for hearing in hearings)


def test_nothing_carries_over_between_recordings():
    first = hear_recording(recogniser(), spoken("seven"), PHRASES)
    hear_recording(recogniser(), spoken("five minutes"), PHRASES)
    again = hear_recording(recogniser(), spoken("seven"), PHRASES)
    assert again[0].answers[0].words == first[0].answers[0].words
    assert again[0].answers[0].score == pytest.approx(first[0].answers[0].score, abs=0.01)
