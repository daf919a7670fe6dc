"""How a word is said, in ARPAbet: from our own list, from CMUdict, or by a guess."""

import gzip
import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from anyascii import anyascii

from ... import models
from .guessing import guessed
from .romanised import is_pinyin, sounded_out

_FOLDER = files(models) / "pronouncing"
_HISSING = ("S", "Z", "SH", "ZH", "CH", "JH")
_VOICELESS = ("P", "T", "K", "F", "TH")


@cache
def _entries(name: str) -> bytes:
    """Searching the text takes a millisecond, and a sixth of the memory that a dict would."""
    data = (_FOLDER / name).read_bytes()
    return b"\n" + (gzip.decompress(data) if name.endswith(".gz") else data)


def listed(word: str, name: str) -> tuple[str, ...]:
    """A lower-case word's entry in one of the two lists, if it has one."""
    entries = _entries(name)
    if (at := entries.find(f"\n{word} ".encode())) < 0:
        return ()
    return tuple(entries[at : entries.index(b"\n", at + 1)].decode().split()[1:])


@lru_cache(maxsize=2048)
def phones(word: str) -> tuple[str, ...]:
    """`word` is letters of any script, and apostrophes. A vowel ends in its stress: 1, 2, or 0 for none."""
    letters = re.sub(r"[^a-z']", "", anyascii(word).lower()).strip("'")
    if not letters:
        return ()
    if own := listed(letters, "words.txt"):
        return own
    if word.lower().endswith("'s") and (stem := phones(word[:-2])):
        return (*stem, *(("IH0", "Z") if stem[-1] in _HISSING else ("S" if stem[-1] in _VOICELESS else "Z",)))
    script = unicodedata.name(word[0], "").partition(" ")[0]
    if script != "LATIN":
        return sounded_out(letters, script)
    if known := listed(letters, "cmudict.txt.gz"):
        return known
    letters = letters.replace("'", "")
    if is_pinyin(letters):
        return sounded_out(letters, "CJK")
    if not re.search("[aeiouy]", letters):
        return tuple(phone for letter in letters for phone in phones(letter))
    # Few English words end so, and other languages spell more regularly.
    if letters[-1] in "iou":
        return sounded_out(re.sub("c(?!h)", "k", re.sub("c(?=[eiy])", "s", letters)), script)
    return guessed(letters, _FOLDER / "letters.npz")
