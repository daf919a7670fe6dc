import re

import pytest

from playbyear.core.bumparena.board import Bumper, Size, Way
from playbyear.core.bumparena.setup import Card
from playbyear.core.match import Match
from playbyear.core.rules import Options
from playbyear.dialogue.games.catalogue import RULES
from rigs.chat import Chat
from rigs.matches import begin, random_game, rigged

RIGHT_OF_FOUR = Bumper(1, 4, Size.SMALL, Way.RIGHT)


def holding(*hand, **state):
    hand = tuple(map(Card, hand or ("bumper", "nudge", "pivot")))
    table = {"hands": (hand, (Card.JUMP,) * 2), "ball_due": False, "balls": (4,), "deck": (Card.NUDGE,) * 9}
    return Chat.at(rigged(begin("bumparena"), **table | state))


@pytest.mark.parametrize(
    ("texts", "move"),
    [
        (["bumper", "four", "toward me"], "small bumper lane 4 row 1 left"),
        (["large bumper lane four row two left"], "large bumper lane 4 row 2 left"),
        (["left, row 2, chute 4, big"], "large bumper lane 4 row 2 left"),
        (["bumper 4 2 right"], "small bumper lane 4 row 2 right"),
        (["bumper", "large", "3", "check row 1", "right"], "large bumper lane 3 row 1 right"),
        (["bumper", "1"], "small bumper lane 1 row 1 right"),
        (["bumper", "4", "lane 5", "l"], "small bumper lane 5 row 1 left"),
        (["bumper", "4", "nudge", "right"], "nudge lane 4 right"),
        (["bumper", "cancel", "move one", "left"], "nudge lane 4 left"),
        (["move the ball to the left"], "nudge lane 4 left"),
        (["preview bumper lane 4 left", "yes"], "small bumper lane 4 row 1 left"),
    ],
)
def test_a_move_whole_in_any_order_or_in_parts(texts, move):
    chat = holding()
    chat.type(*texts)
    assert chat.moves == [move]


def test_with_no_row_a_bumper_goes_on_the_balls_path():
    chat = holding(bumpers=(RIGHT_OF_FOUR,))
    assert "On the path from lane 4." in chat.type("bumper lane 4 left")
    assert chat.moves == ["small bumper lane 5 row 2 left"]


def test_a_pivot_asks_for_the_row_only_if_it_must_and_numbers_its_outcomes():
    chat = holding(bumpers=(RIGHT_OF_FOUR,))
    assert chat.type("pivot") == (
        "Option 3 sends a ball to Ana. Option 4 sends a ball either way. Say more for all 4. Which number?"
    )
    assert "3: sends a ball to Ana, left from lane 4, row 2." in chat.type("more")
    chat = holding(bumpers=(RIGHT_OF_FOUR, Bumper(4, 4, Size.SMALL, Way.LEFT)))
    assert chat.type("pivot").startswith("Row 1 or 4?")
    chat.type("one", "three")
    assert chat.moves == ["pivot lane 4 row 1 option 3"]


@pytest.mark.parametrize("players", [2, 3])
def test_the_pivots_that_are_told_are_few_and_differ_in_their_words(players):
    asked = 0
    for match in list(random_game(begin("bumparena", players, seed=players)))[:-1:3]:
        for bumper in match.state.bumpers[::3]:
            chat = holding(
                "pivot", "nudge", "nudge", bumpers=match.state.bumpers, balls=match.state.balls or (4,)
            )
            told = re.findall(r"Option \d:? (.*?)\.", chat.type(f"pivot lane {bumper.lane} row {bumper.row}"))
            if chat.question.text == "Which number?":
                asked += 1
                assert 2 <= len(set(told)) == len(told) <= 3
    assert asked > 5


def test_a_new_path_to_the_same_goal_is_told_as_that():
    chat = holding(bumpers=(RIGHT_OF_FOUR,))
    for text in ("preview bumper lane 5 row 4 right", "yes"):
        assert "No ball changes goal. The path from lane 4 is new." in chat.type(text)
    assert "is new" not in holding().type("bumper lane 1 row 4 right")


def test_a_bumper_in_the_way_is_named_and_the_nearest_free_cell_is_offered():
    chat = holding(bumpers=(RIGHT_OF_FOUR,))
    reply = chat.type("bumper lane 5 row 2 right")
    assert reply.startswith("The bumper in lane 4, row 1 has a leg in that hole. This is the nearest")
    assert chat.moves == []
    chat.type("yes")
    assert chat.moves == ["small bumper lane 5 row 1 right"]


@pytest.mark.parametrize(
    ("hand", "answers", "asked"),
    [
        (("bumper", "nudge"), ["yes"], "Play it?"),
        (("bumper", "bumper and ball"), ["bumper", "yes"], "Bumper, or"),
    ],
)
def test_enter_in_the_explorer_never_plays_a_bumper_unasked(hand, answers, asked):
    chat = holding(*hand)
    assert asked in chat.type("explore", "go down", "pick")
    for answer in answers:
        assert chat.moves == []
        chat.type(answer)
    assert chat.moves == ["small bumper lane 1 row 1 right"]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("jump left", "no Jump in this hand"),
        ("nudge lane 2 left", "No ball is in lane 2. Try lane 4."),
        ("bumper lane 7 right", "trap a ball at the right wall"),
        ("bumper lane 4 row 1 left", "already has a bumper"),
        ("bumper lane 5 row 2 right", "leg in that hole"),
        ("bumper lane 9 left", "no lane 9"),
        ("bumper lane 2 row 7 left", "no row 7"),
        ("pivot lane 2", "no bumper there"),
        ("pivot option 6", "not one of its pivots"),
        ("discard pivot", "must be"),
        ("nudge left right", "left or right"),
        ("two", "card first"),
        ("preview nudge left", "The ball in lane 3 then heads for Ana."),
    ],
)
def test_what_cannot_be_played_changes_nothing_and_says_why(text, reply):
    chat = holding(bumpers=(RIGHT_OF_FOUR,))
    before = chat.answers
    assert reply in chat.type(text)
    assert chat.moves == []
    assert chat.answers in (before, ["yes", "no"])


def test_a_forced_move_is_played_and_announced():
    chat = holding("pivot", "pivot", "pivot")
    assert chat.moves == ["discard pivot"]
    assert "Ana discards Pivot." in chat.reply


def test_a_hint_gives_its_reason_and_keeps_to_the_chosen_card():
    chat = holding()
    assert "then heads for Ana" in chat.type("nudge", "hint")
    chat.type("yes")
    assert chat.moves == ["nudge lane 4 left"]


def test_a_computers_hand_is_never_spoken_or_sounded():
    match = Match.begin(RULES["bumparena"], ["Ana", "robot"], Options(), 1)
    replies = []
    for card in (Card.JUMP, Card.PIVOT):
        hands = ((Card.NUDGE,) * 3, (Card.BUMPER, card))
        chat = Chat.at(rigged(match, hands=hands, deck=(card, Card.NUDGE), balls=(4,), ball_due=False))
        replies.append(
            [(chat.type(query), chat.lines) for query in ("my cards", "all cards", "status", "board")]
        )
        chat.type("nudge left")
        replies[-1].append(chat.lines[:4])
    assert replies[0] == replies[1]
