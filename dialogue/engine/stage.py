"""What scripts share: the settings, and the effects that they ask the app to carry out."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from ...core.chance import Chance
from ...core.match import Match
from .. import sounds
from ..language.words import sentences
from ..line import Line, cued
from ..settings import Settings, default_listening
from .question import SAY, Question, Suggestion

# In brief narration, the words start over a short cue instead of after it.
_SHORT_CUE = 0.7
_BRIEF_LEAD = 0.1


@dataclass(frozen=True)
class Began:
    """A new game, which needs a save of its own."""

    match: Match


@dataclass(frozen=True)
class Played:
    """A move, which is the last step of `match`. It is saved before it is told."""

    match: Match


@dataclass(frozen=True)
class Undone:
    match: Match


@dataclass(frozen=True)
class Changed:
    """A setting to use now and remember."""

    name: str
    value: object


@dataclass(frozen=True)
class Asked:
    question: Question


@dataclass(frozen=True)
class PushedToTalk:
    """Listen for one answer."""


@dataclass(frozen=True)
class Quit:
    """Leave, once the narration has ended."""


Effect = Line | Began | Played | Undone | Changed | Asked | PushedToTalk | Quit


@dataclass
class Stage:
    """The app keeps `microphone_works` and `saved` true to life; `voices` gives the narrator's voices.

    `seed` is for the wording, and `new_seed` gives one for each new game. `game` is the one that has
    been chosen, and `in_play` holds from its first turn to its last.
    """

    settings: Settings = field(default_factory=Settings)
    microphone_works: bool = True
    saved: bool = True
    voices: Callable[[], Sequence[str]] = tuple
    new_seed: Callable[[], int] = int
    seed: int = 0
    game: str = ""
    in_play: bool = False
    offer: Suggestion | None = None
    refusals: int = 0
    effects: list[Effect] = field(default_factory=list[Effect])
    _heard: Counter[str] = field(default_factory=Counter[str])

    @property
    def listening(self) -> bool:
        return self.microphone_works and self.settings.listen in ("always", "wake", "push")

    @property
    def talk_key(self) -> str:
        return (self.settings.keys.get("talk") or ("the talk key",))[0].capitalize()

    @property
    def brief(self) -> bool:
        return self.settings.verbosity == "brief"

    @property
    def story(self) -> bool:
        return self.settings.verbosity == "story"

    def say(self, *lines: str | Line) -> None:
        """Empty text is passed over. A braille display gets one sentence a line."""
        for line in (Line(each) if isinstance(each, str) else each for each in lines if each):
            if self.brief and line.text and line.lead < _SHORT_CUE:
                line = replace(line, lead=min(line.lead, _BRIEF_LEAD))
            first, *rest = sentences(line.text) if self.settings.mode == "reader" else [line.text]
            self.effects += (replace(line, text=first), *(Line(text, azimuth=line.azimuth) for text in rest))

    def instruct(self, text: str) -> str:
        """`text` with SAY as the way in which this player can answer."""
        ways = {"always": "say", "wake": "say narrator, then", "push": f"press {self.talk_key} and say"}
        verb = ways[self.settings.listen] if self.listening else "type"
        return text.replace(f", {SAY}", f", {verb}").replace(SAY, verb[0].upper() + verb[1:])

    def refuse(self, reason: str) -> None:
        self.refusals += 1
        self.say(cued(sounds.REFUSED, self.instruct(reason)))

    def suggest(self, suggestion: Suggestion) -> None:
        self.say(*suggestion.reasons)
        self.offer = suggestion

    def change(self, name: str, value: object) -> None:
        from ..games.catalogue import SETTINGS

        setting = SETTINGS[name]
        if name == "mode" and value != self.settings.mode:
            # Each mode starts with its own way of listening.
            self.settings = replace(self.settings, listen=default_listening(str(value)))
            self.effects.append(Changed("listen", ""))
        self.settings = self.settings.changed(setting, value)
        self.effects.append(Changed(name, value))

    def still_new(self, topic: str, times: int = 2) -> bool:
        """Counts a hearing of `topic`, and tells whether it still needs explaining."""
        self._heard[topic] += 1
        return self._heard[topic] <= (times - 1 if self.brief else times + 1 if self.story else times)

    def vary(self, topic: str, *wordings: str) -> str:
        """The first wording; in a story, each in turn, so that none comes twice running."""
        if not self.story:
            return wordings[0]
        self._heard[topic] += 1
        start = Chance(self.seed, "wording", len(wordings)).below(len(wordings))
        return wordings[(start + self._heard[topic]) % len(wordings)]

    def take(self) -> list[Effect]:
        effects, self.effects = self.effects, []
        return effects
