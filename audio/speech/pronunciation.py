"""Makes text safe for every speech engine, respells names, and cuts a line into phrases."""

import re
import textwrap
import unicodedata
from collections.abc import Mapping

# SAPI obeys <tags> and \commands\; macOS, eSpeak and Piper obey [[brackets]].
_MARKUP = frozenset("<>[]\\")
# Letters. A longer phrase takes over half a second to make, and a shorter clause sounds clipped.
_LONG_PHRASE = 60
_SHORT_CLAUSE = 16


def speakable(text: str, respellings: Mapping[str, str]) -> str:
    """The text with nothing that an engine would obey; empty if there is nothing to say."""
    # Normalising comes first, since it turns full-width brackets into real ones.
    plain = "".join(
        " " if character in _MARKUP or unicodedata.category(character).startswith("C") else character
        for character in unicodedata.normalize("NFKC", text)
    )
    return re.sub(r"\w+", lambda word: respellings.get(word[0].lower(), word[0]), " ".join(plain.split()))


def phrases(text: str) -> list[str]:
    """Sentences, and the clauses of long ones, so that a slow voice can begin before it has made the rest."""
    found: list[str] = []
    for sentence in re.split(r"(?<=[.!?])\s+|(?<=[.!?][\"”])\s+", text):
        clauses = re.split(r"(?<=[,:;])\s+", sentence) if len(sentence) > _LONG_PHRASE else [sentence]
        joined = clauses[:1]
        for clause in clauses[1:]:
            if min(len(joined[-1]), len(clause)) < _SHORT_CLAUSE and len(joined[-1]) < _LONG_PHRASE:
                joined[-1] += f" {clause}"
            else:
                joined.append(clause)
        # Memory grows with the length of a phrase, and a file's path can be any length.
        found += (part for clause in joined for part in textwrap.wrap(clause, 2 * _LONG_PHRASE))
    return found
