import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbyear.dialogue.vocabulary import spoken_words
from rigs.chat import Chat
from rigs.matches import begin, rigged


def four_to_flip():
    return Chat.at(rigged(begin("snowstorm"), roll=4))


@pytest.mark.parametrize(
    "text",
    [
        *("12", "twelve", "TWELVE!", "  flip \u00a0 12. ", "#12", "flip12", "１２", "١٢", "12\r", "\ufeff12"),
        *(
            "number twelve please",
            "um, token 12",
            "twel",
            "Twelve, twelve!",
            "012",
            '"12"',
            "I want 12",
            "flip the 12",
        ),
    ],
)
def test_a_token_as_people_type_it(text):
    chat = four_to_flip()
    chat.type(text)
    assert chat.moves == ["flip 12"]


@pytest.mark.parametrize("text", ["2 and 12", "2,12", "two twelve", "2 & 12", "flip 2, then 12", "2 2 12"])
def test_several_tokens(text):
    chat = four_to_flip()
    chat.type(text)
    assert chat.moves == ["flip 2", "flip 12"]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("zero", "There is no token zero"),
        ("3 0", "There is no token zero"),
        ("17", "The tokens go up to 16"),
        ("9" * 400, "There is no 999"),
        ("-3", "There is no -3"),
        ("1.5", "There is no 1.5"),
        ("1-3", "There is no 1-3"),
        ("1 2 3 4 5", "only 4 tokens"),
        ("roll", "already shows 4"),
        ("t", "could be"),
        ("sevn", "Did you mean seven?"),
        ("no, not seven", "All right, I won't"),
        ("five minutes", "did not understand"),
        ("🎲", "did not understand"),
    ],
)
def test_anything_else_changes_nothing_and_says_why(text, reply):
    chat = four_to_flip()
    assert reply in chat.type(text)
    assert chat.moves == []
    assert chat.reply.endswith(("?", "1 to 16."))


def test_a_typo_is_played_only_after_a_yes():
    chat = four_to_flip()
    chat.type("sevn", "no", "yes")
    assert chat.moves == []
    chat.type("sevn", "yes", "elevn", "3")
    assert chat.moves == ["flip 7", "flip 3"]


PHRASES = st.lists(st.sampled_from(sorted(spoken_words())), min_size=1, max_size=4).map(" ".join)


@pytest.mark.parametrize("game", ["snowstorm", "bumparena"])
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(st.text(min_size=1, max_size=30) | PHRASES | st.just("you pick"), max_size=25))
def test_any_typing_gets_a_reply_and_leaves_a_question(game, texts):
    chat = Chat.playing(game)
    for text in texts:
        chat.type(text)
        if chat.conversation.over:
            break
        assert chat.reply or "stop" in text or "quiet" in text
        assert chat.answers
