"""The rules of Bumparena by topic, and its tutorial."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ....core.bumparena import BUMPARENA
from ....core.bumparena.moves import AddBall
from ....core.bumparena.setup import BOUNCING, FIRST_CHUTE, TARGET, Card
from ....core.bumparena.state import View
from ....core.match import Match
from ....core.rules import Level, Options
from ..presenter import Tutorial
from .questions import CARD_HELP

TOPICS = {
    "winning": "Each side has a goal at the bottom. Every ball in your goal is a point. "
    "The first side to 6 wins. If 2 sides get there at once, it is a tie. "
    "Then a ball drops from every lane. The most goals from that drop wins.",
    "turns": "You hold 2 cards, and draw a third. Play one of the 3. "
    "Release Now is played at once. It drops every ball. Then you add a new one.",
    "lanes": "There are 7 lanes, from left to right. There are 6 rows, from top to bottom. "
    "Balls wait in chutes above the lanes. With 2 goals, lanes 1 to 3 go left. "
    "Lanes 5 to 7 go right, 4 either way. With 3 goals, lane 4 goes to the middle. "
    "Lanes 3 and 5 do, 1 time in 4.",
    "playing cards": " ".join(CARD_HELP.values()) + " A ball moved off one end wraps round. "
    "If no card can be played, discard one.",
    "bouncing": "A small bumper sends a ball 1 lane over. A large one is 2 lanes wide. "
    "A ball leaves beside the low end. 1 time in 6, it bounces over instead. "
    "Bumpers never share a cell or a hole. They stay for the whole game.",
}


JUNIOR_TOPICS = {
    "winning": "Every ball that rolls into your goal is a point. The first to get 6 wins.",
    "turns": "On your turn, I give you some choices. Say the one you like. "
    "Sometimes the gate opens, and all the balls roll down.",
    "lanes": "The balls roll down a big slide, with the goals at the bottom. "
    "A surprise ball rolls down the middle. It could go either way.",
    "playing cards": "I hold your cards for you, and tell you what they can do. "
    "Steering a ball to you is always a good idea.",
    "bouncing": "A bumper is a little wall that turns a ball aside. Sometimes a ball bounces right over it!",
}


def _deal(*, junior: bool) -> Match:
    """Stacked cards. The gate opens after the learner's first move, and again after the second."""
    options = Options(Level.GENTLE, house={BOUNCING.name: False, TARGET.name: 2}, junior=junior)
    match = Match.begin(BUMPARENA, ["Panda", "robot"], options, seed=0)
    state = replace(
        match.state,
        balls=(FIRST_CHUTE,),
        scores=(0, 0),
        ball_due=False,
        hands=((Card.NUDGE,) * 3 if junior else (Card.BUMPER, Card.NUDGE, Card.JUMP), (Card.PIVOT,) * 2),
        deck=(Card.RELEASE, Card.BUMPER_AND_BALL if junior else Card.JUMP, Card.RELEASE),
    )
    return replace(match, state=state)


def _tips(view: View) -> Iterator[str]:
    yield "You are Panda, and your goal is on the left. Any of your cards can send the ball there."
    yield f"{_how_it_went(view)} Now take Robot's ball! Jump moves a ball 2 lanes."


def _junior_tips(view: View) -> Iterator[str]:
    yield "You are Panda. Here comes a ball! Say what you want to do."
    yield f"{_how_it_went(view)} Now Robot has a ball. Can you get it?"


def _how_it_went(view: View) -> str:
    return "Every ball in your goal is a point." if view.scores[0] else "That ball went to Robot. Never mind!"


TUTORIAL = Tutorial(
    partial(_deal, junior=False),
    _tips,
    3,
    "That is Bumparena! A real game goes to 6. Not sure what to do? Ask for a hint.",
    robot_moves=(AddBall(5),),
)
JUNIOR_TUTORIAL = Tutorial(
    partial(_deal, junior=True),
    _junior_tips,
    3,
    "Now you know how to play! In a real game, the first to get 6 wins.",
    robot_moves=(AddBall(5),),
)

SUMMARY = "you steer rolling balls into your own goal."
GLOSSARY = {
    **{card.value: text for card, text in CARD_HELP.items()},
    "release now": "Release Now drops every ball. It plays by itself when it is drawn.",
    "lane": "Balls roll down 7 lanes. Lane 1 is on the left, and lane 7 on the right.",
    "row": "Bumpers stand in 6 rows. Row 1 is at the top.",
    "button": "Button is the mouse who opens the gate in the story.",
}
JUNIOR_GLOSSARY = {
    "bumper": "A bumper is a little wall that turns a ball aside.",
    "jump": "The ball hops to a new place. It still heads for the same goal.",
    "spin": "A bumper turns round. The balls still head for the same goals.",
    "steer": "Steering turns a ball, so that it heads for your goal.",
    "surprise": "A surprise ball could go either way. Nobody knows who will get it!",
    "release now": "The gate opens by itself, when the bell rings. Then all the balls roll down.",
}
