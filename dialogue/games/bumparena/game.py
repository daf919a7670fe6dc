"""Bumparena as the menu knows it."""

from ....core.bumparena import BUMPARENA
from ..presenter import Game
from . import sounds
from .presenter import BumparenaTalk
from .teaching import TOPICS, TUTORIAL

GAME = Game(
    rules=BUMPARENA,
    talk=BumparenaTalk,
    phrases="bump arena|play bump arena|bumper arena",
    who_starts="Whose birthday is next?",
    topics=TOPICS,
    sounds=sounds.TAUGHT,
    tutorial=TUTORIAL,
    # Left alone, eSpeak says "BUMP-a-renna".
    respellings={"bumparena": "Bump arena"},
)
