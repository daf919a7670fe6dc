import pytest

from playbyear.dialogue.engine.verdict import Verdict
from rigs.chat import Chat
from rigs.matches import begin, rigged


def flipping(**settings):
    return Chat.at(rigged(begin("snowstorm", level="gentle"), roll=4), **settings)


def miss(chat):
    return chat.say("mumble", missed=True)


@pytest.mark.parametrize("talk", ["no not seven", "five minutes", "pass the salt"])
def test_table_talk_gets_silence_and_is_no_miss(talk):
    chat = flipping()
    assert [chat.say(talk) for _ in range(3)] == [""] * 3
    assert "seven" in chat.answers


@pytest.mark.parametrize("sound", ["um", "er um", "hmm"])
def test_a_player_who_is_still_thinking_is_not_prompted(sound):
    chat = flipping()
    assert chat.say(sound, missed=True) == ""
    assert chat.say("seven").startswith("7:")


def test_a_doubtful_answer_is_asked_back():
    chat = flipping()
    assert chat.say("seven", Verdict.ASK) == "Seven?"
    chat.say("no")
    chat.say("eleven", Verdict.ASK)
    assert chat.moves == []
    chat.say("yes")
    assert chat.moves == ["flip 11"]


def test_a_doubtful_yes_or_no_is_not_asked_back_and_keeps_the_offer():
    chat = flipping()
    chat.say("seven", Verdict.ASK)
    assert chat.say("no", Verdict.ASK).endswith("Seven?")
    chat.say("yes")
    assert chat.moves == ["flip 7"]


def test_only_recognised_words_cut_the_narration():
    chat = flipping()
    assert (
        chat.say("seven", Verdict.ASK, narrating=True)
        == chat.say("mumble", missed=True, narrating=True)
        == ""
    )
    assert chat.say("seven", narrating=True).startswith("7:")


def test_an_unfinished_phrase_is_held_for_a_moment():
    chat = flipping()
    assert chat.say("what was") == ""
    assert "7 has not been seen" in chat.say("seven", after=2)
    chat.say("no not")
    chat.say("seven", after=1)
    assert chat.moves == []
    chat.say("what was")
    chat.say("seven", after=6)
    assert chat.moves == ["flip 7"]


def test_surplus_numbers_never_reach_the_next_turn():
    chat = flipping(automatic_roll=True)
    chat.say("one two three")
    chat.say("four five")
    assert chat.moves == ["flip 1", "flip 2", "flip 3"]


def test_the_steps_of_one_turn_share_a_question_id():
    chat = flipping()
    ids = []
    for word in ("one", "two", "three", "four"):
        ids.append(chat.conversation.question_id)
        chat.say(word)
    assert len(set(ids)) == 1
    assert chat.conversation.question_id != ids[0]


def test_two_misses_step_down_to_yes_or_no():
    chat = flipping()
    assert "I missed that" in miss(chat)
    assert "you pick" in miss(chat)
    assert chat.answers == ["yes", "no"]
    chat.say("no")
    miss(chat)
    assert chat.say("no") == "2?"
    chat.say("yes")
    assert chat.moves == ["flip 2"]
    assert "seven" in chat.answers


def test_no_to_every_offer_leads_back_to_the_question():
    chat = Chat()
    miss(chat)
    assert miss(chat).endswith("Snowstorm Scramble?")
    assert chat.say("no") == "Bumparena?"
    assert chat.say("no").startswith("Snowstorm Scramble or Bumparena?")


def test_two_refused_answers_step_down_too():
    chat = flipping()
    chat.say("zero")
    assert "Which token" not in chat.say("zero")
    chat.say("you pick")
    assert len(chat.moves) == 1


def test_the_wake_word():
    chat = flipping(listen="wake")
    assert chat.say("seven") == miss(chat) == ""
    chat.say("narrator seven")
    chat.say("narrator")
    chat.say("two", after=5)
    chat.say("three", after=1)
    assert chat.moves == ["flip 7", "flip 2"]


def test_two_quick_undos_offer_the_wake_word():
    chat = Chat.playing("snowstorm")
    for words in ("roll", "one", "undo", "two"):
        chat.say(words)
    assert "narrator" in chat.say("undo")
    chat.say("yes")
    assert chat.settings.listen == "wake"


def test_a_pause_lasts_until_resume():
    chat = flipping()
    chat.say("pause")
    assert [chat.say("seven"), chat.say("seven"), miss(chat)] == ["Paused. Say resume to go on.", "", ""]
    assert "Which token?" in chat.say("resume")
    chat.say("seven")
    assert chat.moves == ["flip 7"]
