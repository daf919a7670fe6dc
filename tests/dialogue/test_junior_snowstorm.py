"""Snowstorm Scramble for a young child: eight snow piles, short questions, and reminders."""

import re
from dataclasses import replace

import pytest

from playbyear.app.terminal.board.large_page import large_page
from playbyear.core.chance import Chance
from playbyear.core.snowstorm.setup import COLUMNS, JUNIOR_FACES
from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.games.snowstorm import script, sounds
from playbyear.dialogue.line import place
from rigs.chat import Chat
from rigs.matches import rigged

FOR_A_CHILD = {"junior": True, "level": "gentle", "verbosity": "story"}


def playing(seed=1, names=("Mia",), **settings):
    return Chat.playing("snowstorm", names, seed, **FOR_A_CHILD | settings)


def unmixed(level="gentle", **state):
    """Rudolph is under 1 and 4, Hermey 2 and 5, Yukon 3 and 6, the toys 7 and Bumble 8. Every roll is 2."""
    match = playing(level=level).match
    setup = replace(match.state.setup, die=(2,))
    match = rigged(match, faces=JUNIOR_FACES, setup=setup, **state)
    return Chat.at(replace(match, start=match.state), **FOR_A_CHILD)


@pytest.mark.parametrize("listen", ["always", "push"])
def test_no_question_has_over_20_words_or_an_answer_above_eight(listen):
    for seed in range(8):
        chat, chance = playing(seed, listen=listen), Chance(seed, "robot", 0)
        while not chat.match.over:
            # After a greeting the question comes in its longest form.
            assert len(chat.type("hello").split()[1:]) <= 20
            assert all(str(answer) in ("Roll", *"12345678") for answer in chat.question.answers)
            chat.type(chance.pick(chat.answers))


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("nine", "That is a big number! We only have 8 snow piles."),
        ("can i have number sixteen", "We only have 8 snow piles."),
        ("two and twenty", "We only have 8 snow piles."),
        ("zero", "We only have 8 snow piles."),
        ("what was twelve", "We only have 8 snow piles."),
        ("one", "We just looked under 1."),
        ("two and three", "We only have 1 peek."),
        ("roll", "You have rolled already."),
    ],
)
def test_an_answer_that_will_not_do_gets_a_kind_reason_and_moves_nothing(words, reason):
    chat = unmixed()
    chat.type("roll", "1")
    assert reason in chat.say(words)
    assert chat.moves == ["roll", "flip 1"]


@pytest.mark.parametrize(
    ("words", "token"),
    [("snow pile three", 3), ("bottom left", 5), ("the last one", 8), ("pile seven please", 7)],
)
def test_piles_are_named_by_the_junior_layout(words, token):
    chat = unmixed()
    chat.type("roll", words)
    assert chat.moves == ["roll", f"flip {token}"]


def test_a_doubtful_big_number_is_not_offered_back():
    chat = unmixed()
    chat.type("roll")
    assert "Ten?" not in chat.say("ten", Verdict.ASK)
    assert (chat.conversation.offering, chat.say("two", Verdict.ASK)) == (False, "Two?")


def test_a_turn_with_no_step_brings_a_reminder_from_the_right_place_that_leaves_a_choice():
    chat = unmixed(positions=(2, 1, 1), seen=(4,))
    chat.type("roll", "2", "3", "roll")
    (line,) = (line for line in chat.lines if "bells" in line.text)
    assert (line.cues[0].sound, line.cues[0].azimuth) == (sounds.RUDOLPH, place(4, COLUMNS))
    assert "on the far right" in line.text
    assert re.findall(r"\d", line.text) == ["4", "8"]


def test_a_reminder_tells_only_of_what_has_been_seen_and_only_at_gentle():
    chat = unmixed(positions=(3, 1, 1))
    chat.type("roll", "1", "2", "roll", "remind me")
    assert (re.findall(r"\d", chat.lines[0].text), chat.lines[0].cues) == (["5", "6"], ())
    harder = unmixed("classic", positions=(2, 1, 1), seen=(4,))
    assert "bells" not in harder.type("roll", "2", "3", "roll")
    assert "only on at gentle" in harder.type("remind me")


def test_friends_are_glad_to_be_found_and_tease_at_a_near_miss_even_after_an_undo():
    chat = unmixed(positions=(0, 1, 3))
    chat.type("roll", "1")
    assert (chat.lines[1].character.name, chat.lines[1].text in script.GLAD["rudolph"]) == ("Rudolph", True)
    chat.type("undo", "2")
    assert chat.lines[1].text in script.NEXT_DOOR
    chat.type("8", "roll", "5")
    assert (chat.lines[1].character.name, chat.lines[1].text in script.WANTS_TOYS["hermey"]) == (
        "Hermey",
        True,
    )
    assert "Yukon" in chat.type("3")
    assert not any(line.character for line in chat.lines)


def test_queries_rules_and_the_explorer_fit_two_rows():
    chat = unmixed()
    chat.type("roll", "7")
    assert "Covered: snow piles 1 to 6 and 8. 2 rows of 4" in chat.type("board")
    assert "For Yukon, find Yukon, then toys, then Yukon." in chat.type("yukon path")
    assert "There are 8 snow piles" in chat.type("what is a snow pile")
    assert chat.type("explore", "go down", "go down") == "Bottom edge. 5: covered."
    chat.type("pick", "close", "rules")
    assert chat.moves[-1] == "flip 5"
    assert not re.search("token|16|20", " ".join(chat.type(topic) for topic in GAMES["snowstorm"].topics))


@pytest.mark.parametrize("junior", [True, False])
def test_toys_are_always_asked_for_with_who_needs_them(junior):
    asked = []
    for seed in range(4):
        chat, chance = playing(seed, junior=junior, verbosity="normal"), Chance(seed, "robot", 0)
        while not chat.match.over:
            asked += re.findall(r"Find [^.]*toys[^.]*\.", " ".join((chat.reply, *chat.question.help)))
            chat.type(chance.pick(chat.answers))
    assert len(asked) > 10
    assert all(re.search("toys for (Rudolph|Hermey|Yukon|all 3)", text) for text in asked)


@pytest.mark.parametrize("junior", [True, False])
def test_robots_last_flip_is_seen_with_its_number_even_in_a_very_big_font(junior):
    chat = playing(1, ("Mia", "robot"), junior=junior)
    chat.type("roll")
    while chat.question.turn:
        chat.type(chat.answers[0])
    grid, last = chat.question.board.grid(), chat.match.steps[-1].events[0]
    assert [len(row) for row in grid.rows] == [4] * (2 if junior else 4)
    page = "".join(text for row in large_page(grid, None, ["Roll?"], 1, 40, 10) for _, text in row)
    assert any(note.endswith("then mixed") for note in grid.notes) or not junior
    assert f"{last.token}{last.face[0].upper()}" in page
