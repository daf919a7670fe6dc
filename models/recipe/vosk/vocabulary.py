"""Which words the model knows: the game's own, and common ones that can serve as decoys."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ..common.corpus import Clip
from ..common.lexicon import lexicon

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    *("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)
SHORT_ANSWERS = ("yes", "no", "roll", "left", "right", "stop", "large", "small", "nudge", "jump", "help")
EVERYDAY_WORDS = Path(__file__).with_name("everyday_words.txt")


def read_phrases(file: Path) -> list[str]:
    """The game's phrases, one a line."""
    phrases = [line for line in file.read_text(encoding="utf-8").splitlines() if line]
    if unknown := words_of(phrases) - lexicon().keys():
        raise SystemExit(f"Add these words to lexicon.py: {', '.join(sorted(unknown))}.")
    return phrases


def words_of(phrases: Iterable[str]) -> set[str]:
    return {word for phrase in phrases for word in phrase.split()}


def decoys(recordings: Iterable[Clip]) -> list[str]:
    """Words said three times in the recordings, with the names and table talk that read speech lacks."""
    counts = Counter(word for clip in recordings for word in clip.text.split())
    return sorted(
        {word for word, count in counts.items() if count >= 3} | {*EVERYDAY_WORDS.read_text().split()}
    )
