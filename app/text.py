"""Text that comes from outside: from files, pipes and keyboards."""

import math
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Persian, Indic scripts and emoji are misspelt without these two format characters.
_JOINERS = "\u200c\u200d"

ENCODINGS = ("utf_8", "utf_16", "utf_32", "cp1252")
"""What editors and shells write. These two forms of UTF-16 and UTF-32 begin with a byte-order mark."""


def decoded(data: bytes, encodings: Sequence[str] = ENCODINGS, sample: int = 1) -> "CharsetMatch | None":
    """`data` as text in one of `encodings`, or None if it fits none.

    If several fit, the look of the first `sample` bytes decides, and UTF-8 wins a tie. The sample is small
    because the library finds some names and signs odd, and would then misread good UTF-8.
    """
    from charset_normalizer import from_bytes

    return from_bytes(
        data,
        cp_isolation=list(encodings),
        steps=1,
        chunk_size=sample,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()


def plain(text: str) -> str:
    """`text` as one line that cannot steer a terminal. Tabs and line breaks become spaces."""
    if text.isprintable():
        return text
    return "".join(
        " " if letter.isspace() else letter
        for letter in text
        if letter.isspace() or letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
