"""Snowstorm Scramble as the menu knows it."""

from ....core.snowstorm import SNOWSTORM
from ... import music
from ..presenter import GameEntry
from . import sayings, sounds
from .presenter import AUTOMATIC_ROLL, SnowstormPresenter
from .teaching import GLOSSARY, JUNIOR_GLOSSARY, JUNIOR_TOPICS, JUNIOR_TUTORIAL, SUMMARY, TOPICS, TUTORIAL

GAME = GameEntry(
    rules=SNOWSTORM,
    presenter=SnowstormPresenter,
    phrases="snowstorm|snow storm|snowstorm scramble|snow storm scramble|play snowstorm"
    "|snow game|the snow game||scramble|rudolph",
    who_starts="Who is youngest?",
    topics=TOPICS,
    sounds=sounds.TAUGHT,
    tutorial=TUTORIAL,
    junior_tutorial=JUNIOR_TUTORIAL,
    junior_topics=JUNIOR_TOPICS,
    junior_glossary=JUNIOR_GLOSSARY,
    nickname="the snow game",
    music=music.SNOWSTORM,
    # Left alone, eSpeak says "YOO-kn", and an m so short that Hermey is heard as Herbie.
    respellings={"hermey": "Herm-me", "yukon": "Yukonn"},
    summary=SUMMARY,
    described=sayings.DESCRIBED,
    glossary=GLOSSARY,
    sayings=sayings.QUERIES,
    settings=(AUTOMATIC_ROLL,),
)
