"""Things to say that no pattern makes: the tuning phrasings of the words benchmark, and the menus' words."""

import csv
import re
from functools import cache
from pathlib import Path

from .sentences import words_of

BENCH = Path(__file__).parents[3] / "bench" / "words"
KEPT_BACK = 5
"""Every fifth tuning phrasing is left out, so that the spoken path still has some to be tuned on."""
MENU_WORDS = (
    *("allow undo", "always", "automatic roll", "bounce", "bouncing", "brief", "dark", "display", "done"),
    *("effects", "fast", "very fast", "keyboard", "lanes", "large board", "small board", "level", "levels"),
    *("light", "lines", "listening", "loud", "medium", "microphone", "middle", "mode", "mono", "narration"),
    *("normal", "off", "on", "output", "paths", "players", "playing cards", "screen reader", "slow", "soft"),
    *("speech", "speed", "storms", "story", "target score", "text", "theme", "tokens", "turns", "voice"),
    *("volume", "winning", "loudspeakers", "headphones", "speakers", "gentle", "classic", "tough", "expert"),
    *("bumparena", "snowstorm", "nudge", "jump", "pivot", "bumper", "discard", "roll", "junior", "music"),
    *("natural voice", "system voice", "skip", "steer", "steer the ball", "add a ball", "another ball"),
    *("block", "old games", "review", "records", "remind me", "none", "no", "nope", "yes", "stop"),
)


@cache
def phrasings() -> list[str]:
    """Those that can be read aloud as written, without any that the benchmark also reports on."""
    reported = {tuple(words_of(phrase)) for phrase in _phrases("report.tsv")}
    return [
        phrase.rstrip(".!")
        for row, phrase in enumerate(_phrases("tuning.tsv"))
        if row % KEPT_BACK
        and re.fullmatch(r"[A-Za-z' ,.!?]+", phrase)
        and tuple(words_of(phrase)) not in reported
    ]


def _phrases(name: str) -> list[str]:
    with (BENCH / name).open(encoding="utf-8") as file:
        return [row["phrase"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
