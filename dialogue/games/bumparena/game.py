"""Bumparena as the menu knows it."""

from ....core.bumparena import BUMPARENA
from ....core.bumparena.setup import BOUNCING, HEAD_START, TARGET
from ... import music
from ...settings import ON_OR_OFF, Setting
from ..presenter import GameEntry
from . import sayings, sounds
from .presenter import BumparenaPresenter
from .teaching import GLOSSARY, JUNIOR_GLOSSARY, JUNIOR_TOPICS, JUNIOR_TUTORIAL, SUMMARY, TOPICS, TUTORIAL

GAME = GameEntry(
    rules=BUMPARENA,
    presenter=BumparenaPresenter,
    phrases="bump arena|play bump arena|bumper arena|ball game|the ball game",
    who_starts="Whose birthday is next?",
    topics=TOPICS,
    sounds=sounds.TAUGHT,
    tutorial=TUTORIAL,
    junior_tutorial=JUNIOR_TUTORIAL,
    junior_topics=JUNIOR_TOPICS,
    junior_glossary=JUNIOR_GLOSSARY,
    nickname="the ball game",
    junior_seats=True,
    music=music.BUMPARENA,
    # Left alone, eSpeak says "BUMP-a-renna".
    respellings={"bumparena": "Bump arena"},
    summary=SUMMARY,
    described=sayings.DESCRIBED,
    glossary=GLOSSARY,
    sayings=sayings.QUERIES,
    settings=(
        Setting(
            "bounce",
            BOUNCING.default,
            "Whether a Bumparena ball may bounce over a bumper",
            "bounce",
            ON_OR_OFF,
            house_rule=BOUNCING.name,
        ),
        Setting(
            "target_score",
            TARGET.default,
            "The score that wins Bumparena",
            "target score||target",
            numbers=range(1, 21),
            house_rule=TARGET.name,
        ),
        Setting(
            "head_start",
            HEAD_START.default,
            "The points that a junior player starts Bumparena with, against an adult",
            "head start",
            numbers=range(6),
            house_rule=HEAD_START.name,
        ),
    ),
)
