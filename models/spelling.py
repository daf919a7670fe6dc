"""Spells words in the adapted Whisper's pieces. Its recipe and the game must do this alike."""

from collections.abc import Iterable, Mapping

START = ("<start>", "<plain>")
"""The pieces that open every transcript."""
END = "<end>"


def spell(words: Iterable[str], tokens: Mapping[str, int]) -> tuple[int, ...]:
    """Takes the longest piece that fits, again and again. A sign that no piece has is left out."""
    spelt: list[int] = []
    for word in words:
        rest = f" {word}"
        while rest:
            length = next((size for size in range(len(rest), 0, -1) if rest[:size] in tokens), 0)
            spelt += [tokens[rest[:length]]] if length else []
            rest = rest[length or 1 :]
    return tuple(spelt)
