"""Wording: each line is fitted to this player's verbosity, display and way of answering."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ...core.chance import Chance
from .. import sounds
from ..language.words import sentences
from ..line import Character, Line, cued
from ..settings import Settings
from .outbox import Outbox
from .question import OR_SAY, SAY, Suggestion

# In brief narration, the words start over a short cue instead of after it.
_SHORT_CUE = 0.7
_BRIEF_LEAD = 0.1
MOST_HEARINGS = 3
"""Of any one line in a game's story."""
_LEAD_INS = ("Now then", "Well, well", "Listen", "Oh", "All right", "Oh my", "Okay", "Well")


@dataclass(frozen=True)
class Narrator:
    """`chance` picks among wordings. A copy with another chance shares what has been heard so far."""

    outbox: Outbox
    settings: Callable[[], Settings]
    microphone_works: Callable[[], bool]
    chance: Callable[[int], Chance] = field(default=partial(Chance, 0, "wording"))
    _heard: Counter[str] = field(default_factory=Counter[str])
    _told: Counter[str] = field(default_factory=Counter[str])

    @property
    def listening(self) -> bool:
        return self.microphone_works() and self.settings().listen in ("always", "wake", "push")

    @property
    def talk_key(self) -> str:
        return (self.settings().keys.get("talk") or ("the talk key",))[0].capitalize()

    @property
    def brief(self) -> bool:
        return self.settings().verbosity == "brief"

    @property
    def story(self) -> bool:
        return self.settings().verbosity == "story"

    def say(self, *lines: str | Line) -> None:
        """Empty text is passed over. A braille display gets one sentence a line."""
        for line in (Line(each) if isinstance(each, str) else each for each in lines if each):
            if self.brief and line.text and line.lead < _SHORT_CUE:
                line = replace(line, lead=min(line.lead, _BRIEF_LEAD))
            text = self.worded(line.text)
            first, *rest = sentences(text) if self.settings().mode == "reader" else [text]
            for part in (replace(line, text=first), *(Line(more, azimuth=line.azimuth) for more in rest)):
                self.outbox.put(part)

    def worded(self, text: str) -> str:
        """`text` with its slots filled by the way in which this player can answer."""
        ways = {"always": "say", "wake": "say narrator, then", "push": f"press {self.talk_key} and say"}
        verb = ways[self.settings().listen] if self.listening else "type"
        return text.translate({ord(SAY): verb[0].upper() + verb[1:], ord(OR_SAY): verb})

    def refuse(self, reason: str) -> None:
        self.outbox.refused = True
        self.say(cued(sounds.REFUSED, reason))

    def suggest(self, suggestion: Suggestion) -> None:
        self.say(*suggestion.reasons)
        self.outbox.offer = suggestion

    def still_new(self, topic: str, times: int = 2) -> bool:
        """Counts a hearing of `topic`, and tells whether it still needs explaining."""
        self._heard[topic] += 1
        return self._heard[topic] <= (times - 1 if self.brief else times + 1 if self.story else times)

    def first_time(self, topic: str) -> bool:
        """Counts a hearing of `topic`, and tells whether it is the first of this run."""
        self._heard[topic] += 1
        return self._heard[topic] == 1

    def start_a_story(self) -> None:
        """Every wording is fresh again."""
        self._told.clear()

    def vary(self, topic: str, *wordings: str) -> str:
        """For a line that must be said. The first wording; in a story, the least heard, taking turns.

        A game that is long enough to wear them all out gets them with a few words in front.
        """
        if not self.story:
            return wordings[0]
        text = self._least_heard(topic, wordings)
        if text and self._told[text] >= MOST_HEARINGS:
            text = self._least_heard(topic, [f"{lead}! {each}" for each in wordings for lead in _LEAD_INS])
        self._told[text] += 1
        return text

    def colour(self, topic: str, *wordings: str) -> str:
        """For a line that only a story has. Each wording comes once in a game, and then there is nothing."""
        if not self.story or self._told[text := self._least_heard(topic, wordings)]:
            return ""
        self._told[text] += 1
        return text

    def speak(self, character: Character, text: str, azimuth: float | None = None) -> None:
        """A character's own words. Where no voice is heard, their name comes first."""
        if text:
            named = text if self.settings().narrated else f"{character.name}: {text}"
            self.say(Line(named, azimuth=azimuth, character=character))

    def _least_heard(self, topic: str, wordings: Sequence[str]) -> str:
        self._heard[topic] += 1
        start = (self.chance(len(wordings)).below(len(wordings)) + self._heard[topic]) % len(wordings)
        return min((*wordings[start:], *wordings[:start]), key=self._told.__getitem__)
