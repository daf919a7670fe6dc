"""Makes text safe for every speech engine, and spells names the way they are said."""

import re
import unicodedata
from collections.abc import Mapping

# SAPI obeys <tags> and \commands\; macOS, eSpeak and Piper obey [[brackets]].
_MARKUP = frozenset("<>[]\\")


def speakable(text: str, respellings: Mapping[str, str]) -> str:
    """The text with nothing that an engine would obey; empty if there is nothing to say."""
    # Normalising comes first, since it turns full-width brackets into real ones.
    plain = "".join(
        " " if character in _MARKUP or unicodedata.category(character).startswith("C") else character
        for character in unicodedata.normalize("NFKC", text)
    )
    return re.sub(r"\w+", lambda word: respellings.get(word[0].lower(), word[0]), " ".join(plain.split()))
