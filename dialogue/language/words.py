"""Turning what people type into the words that they would say, and lists into prose."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

Words = tuple[str, ...]

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight"),
    *("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
    *("seventeen", "eighteen", "nineteen", "twenty"),
)
# "1.5", "1-3" and "-3" stay whole, so that they are refused and not taken for other numbers.
_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:[./:-]\d+)*(?:st|nd|rd|th)?(?!\w)|\d+|[^\W\d_]+(?:'[^\W\d_]+)*")
_SPELLINGS = {
    "bumparena": "bump arena",
    "whats": "what's",
    "whos": "who's",
    "wheres": "where's",
    "rudolphs": "rudolph's",
    "hermeys": "hermey's",
    "yukons": "yukon's",
    "ok": "okay",
    "pls": "please",
    "centre": "center",
}


def typed_words(text: str) -> Words:
    """Lower-case words without punctuation, with the numbers that the games use spelled out."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'").replace("\u2212", "-")
    text = "".join(c for c in text.replace("&", " and ") if unicodedata.category(c) != "Cf")
    words: list[str] = []
    for word in (found.group() for found in _WORD.finditer(text)):
        if word.isdecimal() and len(word) < 5 and int(word) < len(NUMBERS):
            words.append(NUMBERS[int(word)])
        else:
            words += _SPELLINGS.get(word, word).split()
    return tuple(words)


def spelt(number: int) -> str:
    """A number as `typed_words` gives it."""
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def number_of(word: str) -> int | None:
    return NUMBERS.index(word) if word in NUMBERS else int(word) if word.isdecimal() else None


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """As in "Ana, Ben and Cy"."""
    *rest, last = (str(item) for item in items)
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def spans(numbers: Iterable[int], joiner: str = "and") -> str:
    """As in "1 to 3 and 6"."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return listed(
        (span for run in runs for span in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run)), joiner
    )


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """As in "lane 4" or "lanes 1 to 3 and 6"."""
    return f"{noun}{'s' if len(set(numbers)) > 1 else ''} {spans(numbers)}"


def sentence(text: str) -> str:
    """`text` with a capital and a full stop; names inside keep their case."""
    return f"{text[:1].upper()}{text[1:]}."


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text)
