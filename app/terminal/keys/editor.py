"""The line being typed, and what each key does to it."""

import re
from collections.abc import Mapping

from ...text import plain
from ..events import LINE_LIMIT, Event, InputEnded, Interrupted, Pressed, TooLong, Typed

_EDITING = ("enter", "left", "right", "home", "end", "delete", "space")
"""Keys that, like letters, stand for a phrase only on an empty line."""


class Editor:
    """Keys arrive by their keymap names, or as the character typed."""

    def __init__(self) -> None:
        self.text = ""
        self.caret = 0
        self.overflowed = False

    def press(self, key: str, phrases: Mapping[str, str]) -> Event | None:
        if key == "ctrl+c":
            self._clear()
            return Interrupted()
        if key == "escape":
            self._clear()
        busy = bool(self.text) or self.overflowed
        if key in phrases and not (busy and (len(key) == 1 or key in _EDITING)):
            return Pressed(phrases[key])
        if key == "ctrl+d" and not busy:
            return InputEnded()
        if key == "enter":
            text = self.text.strip()
            self._clear()
            return Typed(text) if text else None
        if key == "space" or len(key) == 1:
            return self._insert(" " if key == "space" else plain(key))
        self._edit(key)
        return None

    def _insert(self, letter: str) -> Event | None:
        if self.overflowed:
            return None
        if len(self.text) >= LINE_LIMIT:
            self._clear()
            self.overflowed = True
            return TooLong()
        self.text = self.text[: self.caret] + letter + self.text[self.caret :]
        self.caret += len(letter)
        return None

    def _edit(self, key: str) -> None:
        before, after = self.text[: self.caret], self.text[self.caret :]
        match key:
            case "backspace":
                before = before[:-1]
            case "ctrl+w":
                before = re.sub(r"\S*\s*$", "", before, count=1)
            case "ctrl+u":
                before, self.overflowed = "", False
            case "delete" | "ctrl+d":
                after = after[1:]
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "ctrl+a":
                before, after = "", before + after
            case "end" | "ctrl+e":
                before, after = before + after, ""
            case _:
                pass
        self.text, self.caret = before + after, len(before)

    def _clear(self) -> None:
        self.text, self.caret, self.overflowed = "", 0, False
