"""One conversation for each kind of question, ready to be answered."""

from dataclasses import replace

from playbyear.core.bumparena.board import Bumper, Size, Way
from playbyear.core.bumparena.setup import Card
from playbyear.core.match import Match
from playbyear.core.rules import Level, Options
from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.games.catalogue import RULES
from playbyear.dialogue.menus import start
from rigs.chat import Chat, first_start
from rigs.matches import rigged


def _after(chat, *texts):
    chat.type(*texts)
    chat.moves.clear()
    return chat


def _match(game, **state):
    return rigged(Match.begin(RULES[game], ["Mia", "Dad"], Options(Level.GENTLE), 1), **state)


def _snowstorm(*texts):
    return _after(Chat.at(_match("snowstorm")), *texts)


def _bumparena(*texts, **state):
    hands = ((Card.BUMPER, Card.NUDGE, Card.PIVOT), (Card.JUMP, Card.JUMP))
    bumpers = (Bumper(6, 1, Size.SMALL, Way.RIGHT),)
    table = {"hands": hands, "ball_due": False, "balls": (4,), "bumpers": bumpers, "deck": (Card.NUDGE,) * 9}
    return _after(Chat.at(_match("bumparena", **table | state)), *texts)


def _won():
    match = _match("snowstorm", positions=(6, 6, 5))
    yukon = match.state.faces.index("yukon") + 1
    return _after(Chat.at(replace(match, state=replace(match.state, roll=1))), str(yukon))


def _offer():
    chat = _snowstorm("roll")
    assert chat.say("nine", Verdict.ASK) == "Nine?"
    return chat


SCENES = {
    "child": lambda: Chat(first_start),
    "output": lambda: _after(Chat(first_start), "no"),
    "go_on": lambda: Chat(lambda context: start.menu(context, _match("snowstorm"))),
    "menu": Chat,
    "players": lambda: _after(Chat(), "snowstorm"),
    "robot": lambda: _after(Chat(), "snowstorm", "Mia, Dad"),
    "level": lambda: _after(Chat(), "snowstorm", "Mia, Dad", "no"),
    "who_starts": lambda: _after(Chat(), "snowstorm", "Mia, Dad", "no", "gentle"),
    "roll": _snowstorm,
    "token": lambda: _snowstorm("roll"),
    "next_token": lambda: _snowstorm("roll", "7"),
    "offer": _offer,
    "card": _bumparena,
    "lane": lambda: _bumparena("bumper"),
    "way": lambda: _bumparena("bumper", "four"),
    "new_ball": lambda: _bumparena(ball_due=True, balls=(), hands=((Card.JUMP,) * 2,) * 2),
    "play_again": _won,
    "quit": lambda: _snowstorm("quit"),
    "topic": lambda: _snowstorm("rules"),
}
