"""Bumparena as the menu knows it."""

from ....core.bumparena import BUMPARENA
from ...line import Sound
from ..presenter import Game
from .names import SOUNDS
from .presenter import BumparenaTalk
from .teaching import TOPICS, TUTORIAL

GAME = Game(
    rules=BUMPARENA,
    talk=BumparenaTalk,
    phrases="bump arena|play bump arena|bumper arena",
    who_starts="Whose birthday is next?",
    topics=TOPICS,
    sounds=(
        *SOUNDS.values(),
        Sound.CLICK,
        Sound.BALL,
        Sound.GATE,
        Sound.ROLL,
        Sound.BUMP,
        Sound.BOUNCE,
        Sound.GOAL,
        Sound.SCORE,
    ),
    tutorial=TUTORIAL,
)
