"""The names of the keys that a player may give a phrase to."""

import re
import string

_ALIASES = {
    "esc": "escape",
    "return": "enter",
    "pgup": "pageup",
    "pgdn": "pagedown",
    "del": "delete",
    "ins": "insert",
    "spacebar": "space",
}
_ARROWS = ("up", "down", "left", "right")
_RESERVED = {
    "backspace": "rubs out a letter",
    "ctrl+c": "quits",
    "ctrl+d": "ends the input",
    "ctrl+h": "is Backspace to a terminal",
    "ctrl+i": "is Tab to a terminal",
    "ctrl+j": "is Enter to a terminal",
    "ctrl+m": "is Enter to a terminal",
    "ctrl+u": "rubs out the line",
    "ctrl+w": "rubs out a word",
}
NAMED = frozenset(
    (
        *_ARROWS,
        *("pageup", "pagedown", "home", "end", "insert", "delete"),
        *("enter", "escape", "space", "tab", "shift+tab"),
        *(f"f{number}" for number in range(1, 13)),
        *(f"{held}+{arrow}" for held in ("ctrl", "shift") for arrow in _ARROWS),
        *(f"ctrl+{letter}" for letter in string.ascii_lowercase),
    )
).difference(_RESERVED)


def key_name(written: str) -> str:
    """The one name of a key written as "Page Up", "Ctrl-T" or "?". Raises ValueError with the reason."""
    if len(written) == 1 and written.isprintable():
        return "space" if written == " " else written.lower()
    name = re.sub(r"^(ctrl|shift)[-+ ]+", r"\1+", written.strip().lower().replace("control", "ctrl"))
    name = re.sub(r"arrow|[-_ ]", "", name)
    name = _ALIASES.get(name, name)
    if name in _RESERVED:
        raise ValueError(f"{name} {_RESERVED[name]}, so choose another key")
    if name not in NAMED:
        raise ValueError(f'"{written[:20]}" is not a key, but "f2", "pageup", "ctrl+t" and "?" are')
    return name
