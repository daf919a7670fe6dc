"""Sentences that Whisper spreads over several transcripts."""

import math

import pytest

from playbyear.voice.events import Hearing, Reading
from rigs.scenes import SCENES


def heard(transcripts, **more):
    readings = tuple(Reading(tuple(text.split()), math.log(chance)) for text, chance in transcripts.items())
    chat = SCENES["token"]()
    chat.hear(Hearing((), (), 1.5, transcripts=readings, **more))
    return chat


def test_a_transcript_that_makes_sense_outweighs_nonsense():
    assert heard({"i'll take fifteen thanks": 0.4, "i'll take fifteen banks": 0.1}).moves == ["flip 15"]
    assert heard({"hand on please": 0.3, "hang on please": 0.2}).question.paused


@pytest.mark.parametrize(
    "rival", ["i'll take sixteen thanks", "i took fifteen last time", "i won't take fifteen thanks"]
)
def test_another_answer_a_remark_or_a_refusal_makes_it_ask(rival):
    chat = heard({"i'll take fifteen thanks": 0.45, rival: 0.3})
    assert (chat.moves, chat.reply) == ([], "Fifteen?")


def test_an_unlikely_answer_does_not_outweigh_clear_talk():
    chat = heard({"can i have two biscuits": 0.9, "can i have two": 0.01})
    assert (chat.moves, chat.reply) == ([], "")


@pytest.mark.parametrize("doubt", ["cut_off", "amid_talk"])
def test_a_sentence_that_may_be_part_of_another_plays_nothing(doubt):
    assert heard({"i'll take fifteen thanks": 0.4}, **{doubt: True}).moves == []
