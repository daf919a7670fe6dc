"""Everything that a player can choose and the game remembers."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from .language.words import first_phrase, listed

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


ON_OR_OFF: Mapping[str, Hashable] = {"on|yes": True, "off|no": False}


@dataclass(frozen=True, eq=False)
class Setting:
    """The one definition of a setting, which serves the file, the menu and the docs.

    `phrases` name it in the menu, and `named` gives values by phrase. It takes any of `numbers` if it has
    those, else one of `named` if it has those, else any text. `house_rule` is the game's option that it sets.
    """

    name: str
    default: Any
    about: str
    phrases: str
    named: Mapping[str, Hashable] = field(default_factory=dict[str, Hashable])
    numbers: range | None = None
    house_rule: str = ""

    @property
    def title(self) -> str:
        return first_phrase(self.phrases)

    @property
    def choices(self) -> tuple[str, ...]:
        """The words that the file and the command line take, for a setting that is one of a few."""
        return tuple(value for value in self.named.values() if isinstance(value, str))

    @property
    def allowed(self) -> str:
        """Its values in words, or nothing if it takes any text."""
        if self.numbers:
            return f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"
        return listed(self.choices, "or") if self.choices else "true or false" if self.named else ""


def _setting(default: object, *rest: object) -> Any:  # noqa: ANN401
    """A field of `Settings`. The arguments are those of its `Setting`, after the name."""
    return field(default=default, metadata={"setting": (default, *rest)})


_MODES = {"voice": "voice", "keyboard": "keys", "screen reader||reader": "reader", "text": "text"}
_LISTENING = {"always": "always", "wake word||wake": "wake", "push to talk||push": "push", "off": "off"}
_DISPLAYS = {"lines": "lines", "small board": "board", "large board||large": "large"}
_OUTPUTS = {"headphones": "headphones", "speakers|loudspeakers|loud speakers": "loudspeakers", "mono": "mono"}
_VERBOSITIES = {"brief": "brief", "normal": "normal", "story": "story"}
_RATES = {"fast": 300, "medium": 180, "slow": 140, "very fast": 500}
_SPEECH_VOLUMES = {"loud": 100, "medium": 70, "soft": 40}
_CUE_VOLUMES = {"loud": 90, "medium": 60, "soft": 30, "off": 0}
_MUSIC_VOLUMES = {"loud": 80, "medium|on": 50, "soft": 25, "off": 0}
_LEVELS = {"gentle|easy": "gentle", "classic": "classic", "tough|hard": "tough"}
_BY_NAME = "by name or part of it; empty is the system's own"


@dataclass(frozen=True)
class Settings:
    """Every value. `of_games` holds those of the games' own settings that are not at their defaults."""

    mode: str = _setting("", "How you play; empty asks at the next start", "mode", _MODES)
    listen: str = _setting(
        "",
        "When the microphone listens; empty is always in voice mode, and otherwise off",
        "listening||listen",
        _LISTENING,
    )
    display: str = _setting("lines", "What the terminal shows", "display", _DISPLAYS)
    theme: str = _setting("dark", "The board's colours", "theme", {"dark": "dark", "light": "light"})
    output: str = _setting("", "What you listen on; empty asks at the next start", "output", _OUTPUTS)
    verbosity: str = _setting("normal", "How much the narrator says", "narration||verbosity", _VERBOSITIES)
    voice: str = _setting(
        "", "The narrator's voice: natural, system or a name; empty is natural where installed", "voice"
    )
    rate: int = _setting(180, "The narrator's words a minute", "speed||rate", _RATES, range(80, 601))
    # Speech never goes to nothing, or a player could not hear how to get it back.
    speech_volume: int = _setting(70, "How loud the narrator is", "volume", _SPEECH_VOLUMES, range(10, 101))
    cue_volume: int = _setting(60, "How loud the sounds are", "effects||cues", _CUE_VOLUMES, range(101))
    music_volume: int = _setting(
        50, "How loud the music of story narration is", "music", _MUSIC_VOLUMES, range(101)
    )
    speaker: str = _setting("", f"The speakers, {_BY_NAME}", "speakers||speaker")
    microphone: str = _setting("", f"The microphone, {_BY_NAME}", "microphone")
    model: str = _setting(
        "", "The speech model's name or folder; empty is the bundled one", "speech||speech model|model"
    )
    level: str = _setting("classic", "How hard the game is", "level", _LEVELS)
    undo: bool = _setting(True, "Whether moves may be taken back", "allow undo", ON_OR_OFF)
    players: tuple[str, ...] = _setting((), "The names of those who played last", "players")
    junior: bool = _setting(False, "Whether new games are those for young children", "junior", ON_OR_OFF)
    junior_players: tuple[str, ...] = _setting(
        (), "Who gets junior turns in Bumparena; empty is everyone", "junior players"
    )
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: dict(KEYS))
    of_games: Mapping[str, Any] = field(default_factory=dict[str, Any])

    @property
    def narrated(self) -> bool:
        return self.mode in ("voice", "keys")

    @property
    def hands_free(self) -> bool:
        return self.listen in ("always", "wake")

    def value(self, setting: Setting) -> Any:  # noqa: ANN401
        if setting.name in SHARED:
            return getattr(self, setting.name)
        return self.of_games.get(setting.name, setting.default)

    def changed(self, setting: Setting, value: object) -> Self:
        if setting.name in SHARED:
            return replace(self, **{setting.name: value})
        others = {name: each for name, each in self.of_games.items() if name != setting.name}
        return replace(self, of_games=others if value == setting.default else others | {setting.name: value})


SHARED: Mapping[str, Setting] = {
    each.name: Setting(each.name, *each.metadata["setting"]) for each in fields(Settings) if each.metadata
}
"""The settings that belong to no one game."""


FOR_A_CHILD: Mapping[str, Any] = {"junior": True, "verbosity": "story", "level": "gentle"}
"""What is chosen together with junior games."""


def default_listening(mode: str) -> str:
    return "always" if mode == "voice" else "off"
