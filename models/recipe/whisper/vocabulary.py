"""Cuts Whisper's 51,864 tokens down to the lower-case pieces that English play needs."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from huggingface_hub import hf_hub_download

from ...spelling import END, START

COMMON = 8000
"""Whisper's tokens are numbered from the most frequent. All below this number are kept."""
# Whisper already expects a full stop after the last word, so that stands for the end.
SPECIAL = {END: 13, START[0]: 50257, START[1]: 50362}


@cache
def _originals() -> dict[str, int]:
    """Each piece in lower case, with the token of its commonest spelling: " mia" takes that of " Mia"."""
    file = Path(hf_hub_download("openai/whisper-base.en", "vocab.json"))
    tokens: dict[str, int] = json.loads(file.read_bytes())
    found: dict[str, int] = {}
    for token in sorted(tokens, key=tokens.__getitem__):
        if re.fullmatch(r"Ġ[A-Z]?[a-z]*|[a-z']+", token):
            found.setdefault(token.replace("Ġ", " ").lower(), tokens[token])
    return found


def pieces(words: Iterable[str]) -> dict[str, int]:
    """The pieces to keep, with their numbers in Whisper. Every letter is one, so any word can be spelt."""
    whole = {f" {word}" for word in words}
    kept = {piece: token for piece, token in _originals().items() if token < COMMON or piece in whole}
    return SPECIAL | kept
