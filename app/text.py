"""Text that comes from outside: from files, pipes and keyboards."""

import json
import unicodedata

# Persian, Indic scripts and emoji are misspelt without these two format characters.
_JOINERS = "\u200c\u200d"


def decoded(data: bytes) -> str | None:
    """`data` as UTF-8, UTF-16 or UTF-32, or else as Windows-1252. None if it is none of them."""
    from charset_normalizer import from_bytes

    # With no sample, the library cannot find a name odd and so misread good UTF-8.
    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252"]
    match = from_bytes(data, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False).best()
    return None if match is None else str(match)


def plain(text: str) -> str:
    """`text` as one line that cannot steer a terminal. Tabs and line breaks become spaces."""
    if text.isprintable():
        return text
    return "".join(
        " " if letter.isspace() else letter
        for letter in text
        if letter.isspace() or letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
