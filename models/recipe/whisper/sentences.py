"""Draws things to say: the game's talk from `sentences.txt`, and words that sound nearly like an answer."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from pathlib import Path
from random import Random

from ..common.lexicon import Pronunciation, lexicon

NUMBERS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)
LARGER = (
    *("seventeen", "eighteen", "nineteen", "twenty", "thirty", "forty", "fifty", "sixty", "seventy"),
    *("eighty", "ninety"),
)
ANSWERS = (*NUMBERS, "yes", "no", "roll", "left", "right", "stop", "large", "small", "nudge", "jump")


def draw(pattern: str, chance: Random) -> str:
    """Fills in the pattern's choices and lists."""
    while re.search(r"[({]", pattern):
        pattern = re.sub(r"\(([^()]*)\)", lambda found: chance.choice(found[1].split("|")), pattern)
        pattern = re.sub(r"\{(\w+)\}", lambda found: chance.choice(_lists()[found[1]]), pattern)
    return pattern


def words_of(written: str) -> list[str]:
    return re.findall(r"[a-z']+", written.lower())


def all_words() -> set[str]:
    return {word for patterns in _lists().values() for pattern in patterns for word in words_of(pattern)}


def near_misses(words: Collection[str]) -> list[str]:
    """Those of `words` that differ from an answer by about one phone, and sound like none."""
    answers = {way for answer in ANSWERS for way in lexicon()[answer]}
    near = {variant for way in answers for variant in _less_a_phone(way)}
    ways = {word: lexicon()[word] for word in words if word in lexicon()}
    return sorted(
        word
        for word, (way, *others) in ways.items()
        if answers.isdisjoint([way, *others]) and not near.isdisjoint(_less_a_phone(way))
    )


def _less_a_phone(way: Pronunciation) -> list[Pronunciation]:
    shorter = (way[:place] + way[place + 1 :] for place in range(len(way) + 1))
    return [each for each in shorter if len(each) > 1]


@cache
def _lists() -> dict[str, list[str]]:
    lists: dict[str, list[str]] = defaultdict(list)
    kind = ""
    for line in Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            kind = line.strip("[]")
        elif line and not line.startswith("#"):
            lists[kind].append(line)
    return dict(lists)
