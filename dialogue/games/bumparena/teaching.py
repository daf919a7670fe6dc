"""The rules of Bumparena by topic, and its tutorial."""

from collections.abc import Iterator
from dataclasses import replace

from ....core.bumparena import BUMPARENA
from ....core.bumparena.moves import AddBall
from ....core.bumparena.setup import BOUNCING, FIRST_CHUTE, TARGET, Card
from ....core.bumparena.state import View
from ....core.match import Match
from ....core.rules import Options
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


def _deal() -> Match:
    """Stacked cards, with which the learner wins two goals to none."""
    match = Match.begin(
        BUMPARENA, ["Panda", "robot"], Options(house={BOUNCING.name: False, TARGET.name: 2}), seed=0
    )
    state = replace(
        match.state,
        balls=(FIRST_CHUTE,),
        scores=(0, 0),
        ball_due=False,
        hands=((Card.BUMPER, Card.NUDGE, Card.JUMP), (Card.PIVOT, Card.PIVOT)),
        deck=(Card.RELEASE, Card.PIVOT, Card.RELEASE),
    )
    return replace(match, state=state)


def _tips(view: View) -> Iterator[str]:
    yield "You are Panda, and your goal is on the left. Try a bumper, to turn the ball your way."
    if view.bumpers:
        yield "Bumpers stay for the whole game. Nudge moves a ball 1 lane."


TUTORIAL = Tutorial(
    _deal,
    _tips,
    4,
    "That is Bumparena! A real game goes to 6. Not sure what to do? Ask for a hint.",
    robot_moves=(AddBall(5),),
)

SUMMARY = "you steer rolling balls into your own goal."
GLOSSARY = {
    **{card.value: text for card, text in CARD_HELP.items()},
    "release now": "Release Now drops every ball. It plays by itself when it is drawn.",
    "lane": "Balls roll down 7 lanes. Lane 1 is on the left, and lane 7 on the right.",
    "row": "Bumpers stand in 6 rows. Row 1 is at the top.",
}
