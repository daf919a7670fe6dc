"""Snowstorm Scramble as the menu knows it."""

from ....core.snowstorm import SNOWSTORM
from ...line import Sound
from ..presenter import Game
from .names import SOUNDS
from .presenter import SnowstormTalk
from .teaching import TOPICS, TUTORIAL

GAME = Game(
    rules=SNOWSTORM,
    talk=SnowstormTalk,
    phrases="snowstorm|snow storm|snowstorm scramble|snow storm scramble|play snowstorm||scramble|rudolph",
    who_starts="Who is youngest?",
    topics=TOPICS,
    sounds=(Sound.DIE, *SOUNDS.values(), Sound.STEP, Sound.CAVE, Sound.STOMP, Sound.MIX),
    tutorial=TUTORIAL,
)
