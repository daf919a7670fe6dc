"""Text that comes from outside: from files, pipes and keyboards."""

import unicodedata

# Persian, Indic scripts and emoji are misspelt without these two format characters.
_JOINERS = "\u200c\u200d"


def plain(text: str) -> str:
    """`text` as one line that cannot steer a terminal. Tabs and line breaks become spaces."""
    if text.isprintable():
        return text
    return "".join(
        " " if letter.isspace() else letter
        for letter in text
        if letter.isspace() or letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
