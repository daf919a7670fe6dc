"""Makes text safe for every speech engine, and spells names the way they are said."""

import re
import unicodedata

# Left alone, eSpeak says "BUMP-a-renna" and "YOO-kn", and an m so short that Hermey is heard as Herbie.
_RESPELLINGS = {"bumparena": "Bump arena", "hermey": "Herm-me", "yukon": "Yukonn"}
_NAMES = re.compile(rf"\b(?:{'|'.join(_RESPELLINGS)})\b", re.IGNORECASE | re.ASCII)

# SAPI obeys <tags> and \commands\; macOS, eSpeak and Piper obey [[brackets]].
_MARKUP = frozenset("<>[]\\")


def speakable(text: str) -> str:
    """The text with nothing that an engine would obey; empty if there is nothing to say."""
    # Normalising comes first, since it turns full-width brackets into real ones.
    plain = "".join(
        " " if character in _MARKUP or unicodedata.category(character).startswith("C") else character
        for character in unicodedata.normalize("NFKC", text)
    )
    return _NAMES.sub(lambda name: _RESPELLINGS[name[0].lower()], " ".join(plain.split()))
