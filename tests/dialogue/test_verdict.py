import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbyear.dialogue.engine.verdict import TALK_HANDICAP, Verdict, judge
from playbyear.dialogue.games.snowstorm.questions import four_tokens
from playbyear.voice.events import Hearing, Reading

MEANING = four_tokens().grammar.meaning
VOCABULARY = frozenset(word for phrase in four_tokens().grammar.phrases for word in phrase.split())
FAR = 100.0


def readings(scores):
    ranked = sorted(scores.items(), key=lambda pair: -pair[1])
    return tuple(Reading(tuple(text.split()), score) for text, score in ranked)


def verdict_on(answers, talk, seconds=0.8, amid_talk=False, whisper=None, **options):
    """Vosk's readings come with scores, and Whisper's with probabilities."""
    transcripts = readings({text: math.log(chance) for text, chance in (whisper or {}).items()})
    hearing = Hearing(readings(answers), readings(talk), seconds, amid_talk, 0, transcripts, VOCABULARY)
    return judge(hearing, MEANING, **options)


def outcome(judgement):
    return judgement.verdict, " ".join(judgement.words)


def test_a_clear_answer_is_acted_on():
    assert outcome(verdict_on({"seven": 0}, {"seven": -3, "heaven": -FAR})) == (Verdict.ACT, "seven")


def test_a_close_rival_is_asked_back_but_a_synonym_is_no_rival():
    assert verdict_on({"seven": 0, "eleven": -0.1}, {"seven": -3}).verdict is Verdict.ASK
    assert verdict_on({"seven": 0, "um seven": -0.1}, {"seven": -3}).verdict is Verdict.ACT


def test_the_margin_over_talk_decides_between_act_ask_and_ignore():
    for margin, verdict in ((3, Verdict.ACT), (0.5, Verdict.ASK), (-2, Verdict.IGNORE)):
        assert verdict_on({"five": 0}, {"fine": TALK_HANDICAP - margin}).verdict is verdict


def test_a_number_inside_other_words_is_ignored_and_reported_as_said():
    judgement = verdict_on({"five": 0}, {"five minutes": FAR})
    assert outcome(judgement) == (Verdict.IGNORE, "five minutes")


def test_an_answer_that_does_not_parse_whole_is_ignored():
    assert verdict_on({"no not seven": 0, "seven": -FAR}, {"no not seven": -5}).verdict is Verdict.IGNORE


def test_a_short_word_does_not_account_for_long_speech():
    assert verdict_on({"eight": 0}, {"eight": -3, "late": -4}, seconds=2.5).verdict is Verdict.IGNORE


def test_many_weak_rivals_add_up():
    rivals = dict.fromkeys(["two", "three", "four", "five", "six"], -2.5)
    assert verdict_on({"ten": 0, "two": rivals["two"]}, {}).verdict is Verdict.ACT
    assert verdict_on({"ten": 0, **rivals}, {}).verdict is Verdict.ASK


def test_a_decoy_that_could_be_typed_is_still_a_rival():
    assert MEANING(["back"]) is not None
    assert verdict_on({"ten": 0}, {"back": FAR}).verdict is Verdict.IGNORE


def test_repeats_are_kept():
    assert verdict_on({"seven seven": 0}, {"seven seven": -5}).words == ("seven", "seven")


def test_a_number_in_the_middle_of_table_talk_is_only_asked_back():
    assert verdict_on({"two": 0}, {"two": -3}, amid_talk=True).verdict is Verdict.ASK


def test_only_a_short_near_miss_counts_as_a_miss():
    near = TALK_HANDICAP + 2
    assert verdict_on({"three": 0}, {"free": near}).missed
    assert not verdict_on({"three": 0}, {"free": near}, seconds=3).missed
    assert not verdict_on({"three": 0}, {"banana": FAR}).missed
    assert not verdict_on({"three": 0}, {"free": near}, amid_talk=True).missed
    assert not verdict_on({}, {}).missed


def test_vosk_settles_a_doubt_of_whispers_and_each_can_stop_the_other():
    unsure = {"seven": 0.7, "eleven": 0.3}
    assert outcome(verdict_on({"seven": 0, "eleven": -9}, {}, whisper=unsure)) == (Verdict.ACT, "seven")
    assert verdict_on({"seven": -9, "eleven": 0}, {}, whisper=unsure).verdict is Verdict.ASK
    assert (
        verdict_on({"thirteen": 0}, {}, whisper={"thirsty": 0.97, "thirteen": 0.02}).verdict is Verdict.IGNORE
    )


def test_transcripts_with_one_meaning_add_up():
    judgement = verdict_on({"five": 0}, {}, whisper={"five": 0.4, "um five": 0.3, "number five": 0.29})
    assert outcome(judgement) == (Verdict.ACT, "five")
    assert judgement.confidence > 0.95


def test_an_answer_in_words_that_vosk_lacks_is_acted_on():
    assert "hmm" not in VOCABULARY
    judgement = verdict_on({"one two": 0}, {"home to": FAR}, whisper={"hmm two": 0.99})
    assert outcome(judgement) == (Verdict.ACT, "hmm two")


def test_probability_that_whisper_leaves_unspent_counts_as_talk():
    assert verdict_on({"five": 0}, {}, whisper={"five": 0.01}).verdict is Verdict.IGNORE


def test_a_harmless_meaning_needs_less():
    heard = ({"help": 0, "twelve": -1}, {})
    whisper = {"help": 0.65, "twelve": 0.35}
    assert verdict_on(*heard, whisper=whisper).verdict is Verdict.ASK
    assert verdict_on(*heard, whisper=whisper, costly=lambda _: False).verdict is Verdict.ACT


def test_stop_gets_through_if_it_is_either_recognisers_first_choice():
    assert outcome(verdict_on({"stop": 0}, {"step": 9}, whisper={"step": 0.9})) == (Verdict.ASK, "stop")
    assert verdict_on({"stop": 0}, {"step": 9}, 2.0, whisper={"step on it": 0.9}).verdict is Verdict.IGNORE


def test_stop_gets_through_if_whisper_finds_it_possible():
    assert outcome(verdict_on({}, {}, whisper={"up": 0.6, "stop": 0.15})) == (Verdict.ASK, "stop")
    assert verdict_on({}, {}, whisper={"up": 0.9, "stop": 0.02}).verdict is Verdict.IGNORE


def test_ignored_talk_comes_with_its_transcript_and_how_sure_that_is():
    judgement = verdict_on({"one": 0}, {"[unk]": FAR}, amid_talk=True, whisper={"pass the salt": 0.8})
    assert outcome(judgement) == (Verdict.IGNORE, "pass the salt")
    assert (judgement.amid_talk, judgement.confidence) == (True, pytest.approx(0.8))


SCORES = st.dictionaries(
    st.lists(st.sampled_from(["seven", "two", "um", "not", "help", "cat", "[unk]"]), max_size=3).map(
        " ".join
    ),
    st.floats(-30, 30),
    max_size=5,
)


@settings(derandomize=True, deadline=None)
@given(SCORES, SCORES, SCORES)
def test_whatever_is_acted_on_or_asked_back_has_a_meaning(answers, talk, free):
    judgement = verdict_on(answers, talk, whisper={text: (score + 31) / 305 for text, score in free.items()})
    assert 0 <= judgement.confidence <= 1 + 1e-9
    if judgement.verdict is not Verdict.IGNORE:
        assert MEANING(judgement.words) is not None
        assert not judgement.missed
