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
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"),
    *("ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth"),
)
# "1.5", "1-3" and "-3" stay whole, so that they are refused and not taken for other numbers.
_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:[./:-]\d+)*(?:st|nd|rd|th)?(?!\w)|\d+|[^\W\d_]+(?:'[^\W\d_]+)*")
_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th)")
_RANGE = re.compile(r"(?<=\d)(?:\s+-\s*|-\s+|\s*(?:[\u2013\u2014~]|\.\.+)\s*)(?=\d)")
# A braille keyboard sends the number sign and then letters, as ASCII or as cells.
_BRAILLE_NUMBER = re.compile(r"[#\u283c]([a-j⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚]{1,3})(?![\w\u2800-\u28ff])")
_BRAILLE_DIGITS = str.maketrans("abcdefghij⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚", "1234567890" * 2)
TENS = {
    word: 10 * n
    for n, word in enumerate(
        ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), 2
    )
}
_POWERS = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
HOMOPHONES = {
    "won": "one",
    "to": "two",
    "too": "two",
    "for": "four",
    "fore": "four",
    "ate": "eight",
    "role": "roll",
    "write": "right",
    "know": "no",
}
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
    text = _BRAILLE_NUMBER.sub(lambda found: f" {found[1].translate(_BRAILLE_DIGITS)} ", text)
    words: list[str] = []
    for word in (found.group() for found in _WORD.finditer(_RANGE.sub(" through ", text))):
        if word.isdecimal() and len(word) < 5 and int(word) < len(NUMBERS):
            words.append(NUMBERS[int(word)])
        elif (ordinal := _ORDINAL.fullmatch(word)) and 0 < int(ordinal[1]) <= len(ORDINALS):
            words.append(ORDINALS[int(ordinal[1]) - 1])
        else:
            words += _SPELLINGS.get(word, word).split()
    return tuple(words)


def with_whole_numbers(words: Sequence[str]) -> Words:
    """Each number as one word, so that "twenty one" is not twenty and one, nor "six teen" six."""
    joined: list[str] = []
    for at, word in enumerate(words):
        before = number_of(joined[-1]) if joined else None
        if word == "teen" and before and 2 < before < 10:
            joined[-1] = spelt(before + 10)
        elif word in _POWERS:
            joined[len(joined) - bool(before) :] = [str(min((before or 1) * _POWERS[word], 10**9))]
        elif at and words[at - 1] in TENS and before and word in NUMBERS[1:10]:
            joined[-1] = str(before + NUMBERS.index(word))
        else:
            joined.append(spelt(TENS[word]) if word in TENS else word)
    return tuple(joined)


def as_heard(heard: Sequence[str]) -> Words:
    """A transcript in the game's spelling. A lone "for" is the answer that sounds the same."""
    words = typed_words(" ".join(heard))
    alone = len(words) == 1 or (len(words) == 2 and words[0] in ("number", "lane", "row", "um", "uh"))
    return (*words[:-1], HOMOPHONES.get(words[-1], words[-1])) if alone else words


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def spelt(number: int) -> str:
    """A number as `typed_words` gives it."""
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def number_of(word: str) -> int | None:
    return (
        NUMBERS.index(word)
        if word in NUMBERS
        else int(word)
        if word.isdecimal() and len(word) <= 10
        else None
    )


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


def first_phrase(synonyms: str) -> str:
    """The usual one among synonyms, as a Phrasebook takes them."""
    return synonyms.lstrip("|").partition("|")[0]
