"""From prompt_toolkit's key presses to the keymap's names."""

from collections.abc import Iterator, Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_SPECIAL = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace", " ": "space"}
_NOT_KEYS = (Keys.CPRResponse, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent, Keys.Ignore)


class KeyNames:
    """Pasted text comes out as the keys that would type it, so that a paste never works the keymap."""

    def __init__(self) -> None:
        self._after_return = False

    def of(self, presses: Sequence[KeyPress]) -> Iterator[tuple[str, bool]]:
        """Each key's name, and whether it was pasted. `presses` are those that arrived together."""
        for press in _without_strange_sequences(presses):
            # A line pasted from Windows ends in both, and is still one line.
            second_half = self._after_return and press.key == Keys.ControlJ
            self._after_return = press.key == Keys.ControlM
            if press.key == Keys.BracketedPaste:
                yield from (("enter" if letter in "\r\n" else letter, True) for letter in press.data)
            elif not second_half and press.key not in _NOT_KEYS:
                name = press.key.value if isinstance(press.key, Keys) else press.key
                yield _SPECIAL.get(name) or name.replace("s-", "shift+").replace("c-", "ctrl+"), False


def _without_strange_sequences(presses: Sequence[KeyPress]) -> Iterator[KeyPress]:
    """A key that prompt_toolkit does not know arrives as Escape, "[" and more, which must not be typed."""
    at = 0
    while at < len(presses):
        if presses[at].key == Keys.Escape and at + 1 < len(presses) and presses[at + 1].data == "[":
            at += 2
            while at < len(presses) and not "@" <= presses[at].data <= "~":
                at += 1
            yield KeyPress(Keys.Any, "")
        else:
            yield presses[at]
        at += 1
