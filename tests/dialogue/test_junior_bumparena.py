"""Junior Bumparena and its story. After a change of wording, run with REWRITE=1 and read the result."""

import os
import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from playbyear.core.bumparena.board import Bumper, Size, Way
from playbyear.core.bumparena.setup import Card
from playbyear.core.referee import Referee
from playbyear.dialogue.engine.context import Context
from playbyear.dialogue.games.guide import Guide
from playbyear.dialogue.language.words import typed_words
from playbyear.dialogue.menus import start
from rigs.chat import Chat, settings_with
from rigs.matches import begin, random_game, rigged

TRANSCRIPTS = Path(__file__).with_name("transcripts")
LONG_NAMES = ["Mary Jane Ann Lee Day", "Little Bo Peep of the Hill"]
TABLES = {
    "robot": (["Mia", "robot"], ()),
    "two-children": (["Mia", "Leo"], ()),
    "with-dad": (["Mia", "Dad"], ["Mia"]),
    "three": (["Mia", "robot", "Leo"], ()),
    "teams": (["Mia", "Leo", "Dad", "robot"], ["Mia", "Leo"]),
    "long-names": (LONG_NAMES, ()),
}


def table(name, seed=1):
    players, children = TABLES[name]
    match = begin("bumparena", players, seed, "gentle", junior=True, children=children)
    return Chat(lambda context: start.play(context, match), verbosity="story")


def playing(chat, seed=1):
    """Stops at each question. A child answers sensibly one time in two, and an adult always."""
    rng = random.Random(seed)
    while not chat.match.over:
        yield chat
        if not chat.match.options.is_junior(chat.match.state.seat):
            chat.answer_sensibly()
        elif rng.random() < 0.5:
            chat.type(rng.choice(chat.answers))
        else:
            chat.type(offered(chat)[chat.question.hint().meaning])


def offered(chat):
    """The word for each move that is on offer."""
    return dict(zip(chat.match.offered_moves(), chat.answers, strict=True))


def holding(*hand, players=("Mia", "Leo"), **state):
    hands = (tuple(map(Card, hand)), *[(Card.NUDGE,) * 2] * (len(players) - 1))
    state = {"hands": hands, "ball_due": False, "balls": (4,), "deck": (Card.NUDGE,) * 9} | state
    match = rigged(begin("bumparena", players, junior=True), **state)
    return Chat.at(replace(match, start=match.state))


@pytest.mark.parametrize(("name", "seed"), [("robot", 3), ("two-children", 4), ("with-dad", 5)])
def test_a_whole_junior_game_reads_as_stored(name, seed):
    chat = table(name, seed)
    assert len(list(playing(chat))) > 8
    told, stored = "\n".join(chat.transcript) + "\n", TRANSCRIPTS / f"bumparena-junior-{name}.txt"
    if os.environ.get("REWRITE"):
        stored.write_text(told, encoding="utf-8")
    assert told == stored.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", TABLES)
def test_questions_are_short_and_their_choices_differ_and_each_can_be_said_back(name):
    asked = 0
    for chat in playing(table(name)):
        if not chat.match.options.is_junior(chat.match.state.seat):
            continue
        asked, question = asked + 1, chat.question
        assert len(chat.lines[-1].text.split()) <= 20
        assert 2 <= len(set(chat.answers)) == len(chat.answers) <= 3
        assert not re.search(r"\d|row", question.text)
        for answer, meaning in zip(question.answers, question.meanings, strict=True):
            assert re.findall(rf"\b{answer.words}\b", question.text.lower()) == [answer.words]
            said_back = typed_words(answer.label)
            assert question.grammar.meaning(said_back) == meaning
    assert asked > 5


@pytest.mark.parametrize("name", ["two-children", "with-dad", "teams"])
def test_no_line_but_a_question_is_heard_more_than_three_times_at_any_table(name):
    for seed in range(10, 14):
        chat, heard = table(name, seed), Counter()
        for _ in playing(chat, seed):
            heard.update(line.text for line in chat.lines[:-1] if line.text)
        heard.update(line.text for line in chat.lines if line.text)
        assert heard.total() > 30
        assert max(heard.values()) <= 3


@pytest.mark.parametrize(
    ("word", "texts"),
    [
        (
            "steer",
            "steer it to me, give it to me, mine, my side please, steal the ball, can i have the steer",
        ),
        ("add", "another ball, more balls, one more, i want add please, let's add a ball"),
        ("give", "give it to Leo, to Leo, let Leo have it, share"),
    ],
)
def test_a_choice_in_a_childs_own_words(word, texts):
    for text in texts.split(", "):
        chat = holding("nudge", "nudge", "bumper and ball")
        words = {str(move): said for move, said in offered(chat).items()}
        chat.say(text.lower())
        assert words[chat.moves[0]] == word, text


@pytest.mark.parametrize(
    ("text", "place"),
    [("1", 0), ("number two", 1), ("the first one", 0), ("the second one", 1), ("the last one", 2)],
)
def test_a_choice_by_its_place(text, place):
    chat = holding("nudge", "nudge", "bumper and ball")
    wanted = str(chat.match.offered_moves()[place])
    chat.type(text)
    assert chat.moves[0] == wanted


@pytest.mark.parametrize(
    "text",
    ["spin", "five", "don't give it to Leo", "do not steer it to me", "steer it to Leo", "Leo", "nudge left"],
)
def test_what_is_not_plainly_a_choice_plays_nothing(text):
    chat = holding("nudge", "nudge", "bumper and ball")
    assert chat.type(text)
    assert chat.moves == []


def test_another_ball_takes_one_answer_and_one_undo():
    chat = holding("nudge", "nudge", "bumper and ball")
    before = chat.question.text
    assert "new ball for Mia!" in chat.type("add")
    assert (len(chat.match.state.balls), chat.match.player.name) == (2, "Leo")
    assert chat.type("undo").endswith(before)


def test_a_correction_goes_back_to_the_turn_before():
    chat = holding("nudge", "nudge", "bumper and ball", players=("Mia", "robot"))
    chat.type("give")
    assert chat.type("no, I meant add") == "Go back, and add another ball?"
    chat.type("yes")
    assert chat.match.steps[1].move.startswith("ball lane")


def test_a_hint_and_you_pick_take_the_ball():
    chat = holding("nudge", "nudge", "nudge")
    assert chat.type("hint") == "A ball in your goal is a point. Steer the ball to you?"
    assert "Steer: " in chat.type("no", "help")
    chat.type("you pick")
    assert chat.moves == ["nudge lane 4 left"]


def test_moves_that_all_do_the_same_are_told_apart_by_their_way():
    chat = holding("nudge", "nudge", "nudge", balls=(2,))
    assert chat.question.text == "Mia, make the ball jump to the left, or to the right?"
    chat.type("right")
    assert chat.moves == ["nudge lane 2 right"]


@pytest.mark.parametrize(("lane", "whose"), [(3, "yours"), (5, "Leo's")])
def test_a_surprise_says_whose_balls_it_takes(lane, whose):
    chats = (holding("bumper", "bumper", "bumper", balls=(lane, lane), seed=seed) for seed in range(20))
    chat = next(chat for chat in chats if "surprise" in chat.answers)
    label = f"turn some of {whose} into a surprise"
    assert label in chat.question.text
    chat.type(label)
    assert chat.match.steps[0].events[1].courses[0].goal is None


def test_a_new_ball_that_cannot_be_had_says_so():
    to_the_right = tuple(Bumper(row, lane, Size.LARGE, Way.RIGHT) for row, lane in ((1, 1), (3, 3)))
    chat = holding("nudge", "nudge", balls=(), ball_due=True, bumpers=to_the_right)
    assert chat.question.text.startswith("Mia, a new ball! No lane leads to you.")
    assert chat.answers == ["left", "right"]


def test_a_child_chooses_which_useless_card_goes():
    match = holding("pivot", "bumper", "pivot").match
    chat = Chat.at(rigged(match, setup=replace(match.state.setup, bumpers=0)))
    assert chat.question.text == "Mia, throw away Bumper, or throw away Pivot?"
    chat.type("throw away pivot")
    assert chat.moves == ["discard pivot"]


def test_the_display_numbers_the_choices():
    chat = holding("nudge", "nudge", "nudge")
    assert chat.question.board.grid().notes[-2:] == tuple(f"{n} {w}" for n, w in enumerate(chat.answers, 1))


def test_the_adult_keeps_the_full_questions_and_the_child_starts_ahead():
    chat = table("with-dad", 2)
    assert "Mia starts with 2 points." in chat.reply
    chat.type(chat.answers[0])
    assert "Dad" in chat.reply
    assert set(chat.answers) <= set(Card)


def test_a_replay_tells_a_junior_game_with_no_lanes_and_a_tie_in_plain_words():
    ends = (
        list(random_game(begin("bumparena", 2, seed, junior=True, target=2), seed))[-1] for seed in range(99)
    )
    end = next(end for end in ends if min(end.state.scores) >= 2)
    context = Context(settings_with(verbosity="story", mode="voice"))
    Guide(context, Referee(end), from_start=True).replay()
    told = " ".join(line.text for line in context.outbox.lines)
    assert "A tie! The most balls this time wins." in told
    assert not re.search(r"\b(lanes?|row|draws)\b", told)


def test_the_characters_have_voices_of_their_own_and_a_near_miss_is_told():
    lines, misses = [], 0
    for seed in range(6):
        chat = table("robot", seed)
        lines += [line for _ in playing(chat, seed) for line in chat.lines] + chat.lines
        misses += sum(bool(getattr(e, "missed", ())) for step in chat.match.steps for e in step.events)
    assert {line.character.name for line in lines if line.character} == {"Button", "Robot"}
    assert (
        sum(bool(re.search("bounced away|hopped right over|just missed", line.text)) for line in lines)
        == misses
        > 0
    )
