"""Snowstorm Scramble as the menu knows it."""

from ....core.snowstorm import SNOWSTORM
from ..presenter import GameEntry
from . import sayings, sounds
from .presenter import AUTOMATIC_ROLL, SnowstormPresenter
from .teaching import GLOSSARY, SUMMARY, TOPICS, TUTORIAL

GAME = GameEntry(
    rules=SNOWSTORM,
    presenter=SnowstormPresenter,
    phrases="snowstorm|snow storm|snowstorm scramble|snow storm scramble|play snowstorm||scramble|rudolph",
    who_starts="Who is youngest?",
    topics=TOPICS,
    sounds=sounds.TAUGHT,
    tutorial=TUTORIAL,
    # Left alone, eSpeak says "YOO-kn", and an m so short that Hermey is heard as Herbie.
    respellings={"hermey": "Herm-me", "yukon": "Yukonn"},
    summary=SUMMARY,
    described=sayings.DESCRIBED,
    glossary=GLOSSARY,
    sayings=sayings.QUERIES,
    settings=(AUTOMATIC_ROLL,),
)
