from hypothesis import given, settings
from hypothesis import strategies as st

from playbyear.dialogue.engine.verdict import TUNED, Judgement, Verdict, judge
from playbyear.dialogue.games.snowstorm.questions import four_tokens
from playbyear.voice.events import Hearing, Reading

MEANING = four_tokens().grammar.meaning
FAR = 100.0


def verdict_on(answers, talk, seconds=0.8, amid_talk=False):
    def readings(scores):
        ranked = sorted(scores.items(), key=lambda pair: -pair[1])
        return tuple(Reading(tuple(text.split()), score) for text, score in ranked)

    return judge(Hearing(readings(answers), readings(talk), seconds, amid_talk), MEANING)


def test_a_clear_answer_is_acted_on():
    assert verdict_on({"seven": 0}, {"seven": -3, "heaven": -FAR}) == Judgement(Verdict.ACT, ("seven",))


def test_a_close_rival_is_asked_back_but_a_synonym_is_no_rival():
    assert verdict_on({"seven": 0, "eleven": -0.1}, {"seven": -3}).verdict is Verdict.ASK
    assert verdict_on({"seven": 0, "um seven": -0.1}, {"seven": -3}).verdict is Verdict.ACT


def test_the_margin_over_talk_decides_between_act_ask_and_ignore():
    for margin, verdict in (
        (TUNED.act_over_talk, Verdict.ACT),
        (TUNED.act_over_talk - 0.1, Verdict.ASK),
        (TUNED.ask_over_talk - 0.1, Verdict.IGNORE),
    ):
        assert verdict_on({"five": 0}, {"fine": -margin}).verdict is verdict


def test_a_number_inside_other_words_is_ignored_and_reported_as_said():
    judgement = verdict_on({"five": 0}, {"five minutes": FAR})
    assert judgement == Judgement(Verdict.IGNORE, ("five", "minutes"))


def test_an_answer_that_does_not_parse_whole_is_ignored():
    assert verdict_on({"no not seven": 0, "seven": -FAR}, {"no not seven": -5}).verdict is Verdict.IGNORE


def test_a_short_word_does_not_account_for_long_speech():
    assert verdict_on({"eight": 0}, {"eight": -3, "late": -4}, seconds=2.5).verdict is Verdict.IGNORE


def test_many_weak_rivals_add_up():
    rivals = dict.fromkeys(["two", "three", "four", "five", "six"], -TUNED.act_over_rivals - 0.5)
    assert verdict_on({"ten": 0, "two": rivals["two"]}, {}).verdict is Verdict.ACT
    assert verdict_on({"ten": 0, **rivals}, {}).verdict is Verdict.ASK


def test_a_decoy_that_could_be_typed_is_still_a_rival():
    assert MEANING(["down"]) is not None
    assert verdict_on({"ten": 0}, {"down": FAR}).verdict is Verdict.IGNORE


def test_repeats_are_kept():
    assert verdict_on({"seven seven": 0}, {"seven seven": -5}).words == ("seven", "seven")


def test_a_number_in_the_middle_of_table_talk_is_only_asked_back():
    assert verdict_on({"two": 0}, {"two": -3}, amid_talk=True).verdict is Verdict.ASK


def test_only_a_short_near_miss_counts_as_a_miss():
    near = -TUNED.ask_over_talk + 1
    assert verdict_on({"three": 0}, {"free": near}).missed
    assert not verdict_on({"three": 0}, {"free": near}, seconds=3).missed
    assert not verdict_on({"three": 0}, {"banana": FAR}).missed
    assert not verdict_on({"three": 0}, {"free": near}, amid_talk=True).missed
    assert not verdict_on({}, {}).missed


SCORES = st.dictionaries(
    st.lists(st.sampled_from(["seven", "two", "um", "not", "help", "cat", "[unk]"]), max_size=3).map(
        " ".join
    ),
    st.floats(-30, 30),
    max_size=5,
)


@settings(derandomize=True, deadline=None)
@given(SCORES, SCORES)
def test_whatever_is_acted_on_or_asked_back_has_a_meaning(answers, talk):
    judgement = verdict_on(answers, talk)
    if judgement.verdict is not Verdict.IGNORE:
        assert MEANING(judgement.words) is not None
        assert not judgement.missed
