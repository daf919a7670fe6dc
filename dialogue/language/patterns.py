"""A short way to write many phrases: "(put|pop) it [down] in" stands for four. Commas separate patterns."""

import re
from functools import lru_cache

from .words import Words

_GROUP = re.compile(r"\(([^][()]*)\)|\[([^][()]*)\]")


@lru_cache(maxsize=1024)
def expanded(patterns: str) -> tuple[Words, ...]:
    phrases = (tuple(phrase.split()) for pattern in patterns.split(",") for phrase in _expanded(pattern))
    return tuple(dict.fromkeys(filter(None, phrases)))


def _expanded(pattern: str) -> set[str]:
    if not (group := _GROUP.search(pattern)):
        return {pattern}
    options = group[1].split("|") if group[1] is not None else ["", *group[2].split("|")]
    before, after = pattern[: group.start()], pattern[group.end() :]
    return {phrase for option in options for phrase in _expanded(before + option + after)}
