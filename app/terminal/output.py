"""Standard output, whatever its encoding and whether or not anything reads it."""

import os
import sys
import unicodedata
from contextlib import suppress


def showable(text: str) -> str:
    """`text` in standard output's encoding: a letter loses its accent, or at worst becomes "?"."""
    if text.isascii():
        return text
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return "".join(_nearest(letter, encoding) for letter in text)


def _nearest(letter: str, encoding: str) -> str:
    if letter.encode(encoding, "ignore"):
        return letter
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return bare or ("" if unicodedata.combining(letter) else "?")


def write(text: str) -> bool:
    """Write and flush. False if standard output has gone."""
    try:
        sys.stdout.write(showable(text))
        sys.stdout.flush()
    except (OSError, ValueError, AttributeError):
        # Python flushes once more as it exits, and would complain of the broken pipe.
        with suppress(OSError, ValueError, AttributeError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return False
    return True
