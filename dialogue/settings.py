"""Everything that a player can choose and the game remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

KEYS: Mapping[str, tuple[str, ...]] = {
    "help": ("f1", "?"),
    "repeat": ("f2",),
    "explore": ("f3",),
    "follow": ("f4",),
    "faster": ("f5",),
    "slower": ("f6",),
    "louder": ("f7",),
    "quieter": ("f8",),
    "talk": ("f9",),
    "earlier": ("pageup",),
    "later": ("pagedown",),
    "go up": ("up",),
    "go down": ("down",),
    "go left": ("left",),
    "go right": ("right",),
    "next": ("tab",),
    "pick": ("enter",),
    "close": ("escape",),
}
"""Each key stands for a phrase that can also be typed."""


@dataclass(frozen=True)
class Settings:
    """An empty `mode` or `output` has not been asked yet; other empty text means the default."""

    mode: str = ""
    listen: str = ""
    display: str = "lines"
    theme: str = "dark"
    output: str = ""
    verbosity: str = "normal"
    voice: str = ""
    rate: int = 180
    speech_volume: int = 70
    cue_volume: int = 60
    speaker: str = ""
    microphone: str = ""
    model: str = ""
    level: str = "classic"
    bounce: bool = True
    target_score: int = 6
    undo: bool = True
    automatic_roll: bool = False
    players: tuple[str, ...] = ()
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: dict(KEYS))


CHOICES: Mapping[str, tuple[str, ...]] = {
    "mode": ("voice", "keys", "reader", "text"),
    "listen": ("always", "wake", "push", "off"),
    "display": ("lines", "board", "large"),
    "theme": ("dark", "light"),
    "output": ("headphones", "loudspeakers", "mono"),
    "verbosity": ("brief", "normal", "story"),
    "level": ("gentle", "classic", "tough"),
}

RANGES: Mapping[str, range] = {
    "rate": range(80, 601),
    # Speech never goes to nothing, or a player could not hear how to get it back.
    "speech_volume": range(10, 101),
    "cue_volume": range(101),
    "target_score": range(1, 21),
}


def default_listening(mode: str) -> str:
    return "always" if mode == "voice" else "off"
