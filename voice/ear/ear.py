"""From samples to utterances, with no device, clock or thread: the path that live play and `hear` share."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..events import Heard, Hearing
from ..samples import BLOCK, Samples, blocks, silence
from .bursts import Burst, BurstFinder
from .echo import RINGING, EchoControl
from .recogniser import Recogniser
from .utterances import PATIENCE, Prompt, Utterance, Utterances


class Ear:
    def __init__(self, recogniser: Recogniser) -> None:
        self.echo = EchoControl()
        self._recogniser = recogniser
        self._bursts = BurstFinder()
        self._utterances = Utterances()
        self._prompts = deque([Prompt(0, 0, ())], maxlen=64)
        self._lines: deque[tuple[int, frozenset[str]]] = deque(maxlen=16)

    def listen(self, question: int, phrases: Sequence[str]) -> None:
        """Sets the grammar for whatever begins to be said from now on. With no phrases the ear is deaf."""
        self._prompts.append(Prompt(self._bursts.now, question, tuple(phrases)))

    def narrating(self, text: str) -> None:
        """Takes each line as it starts, and "" when the narration ends."""
        if text:
            self._utterances.forget_talk()  # What follows the game's own words is likely an answer to them.
        self._lines.append((self._bursts.now, frozenset(re.findall(r"[a-z']+", text.lower()))))

    def add(self, heard: Samples, played: Samples) -> list[Heard]:
        """Takes one block from the microphone and the stereo block played meanwhile."""
        burst = self._bursts.add(self.echo.add(heard, played))
        now, rising = self._bursts.now, self._bursts.rising
        piece = self._read(burst) if burst else None
        finished = self._utterances.add(piece, urgent=bool(self._narrated_since(now))) if piece else []
        finished += self._utterances.wait(rising.start if rising else now)
        return [Heard(each.prompt.question, replace(each.hearing, ended=now / 100)) for each in finished]

    def _read(self, burst: Burst) -> Utterance | None:
        """None unless the burst is somebody speaking to an ear that listens."""
        held = self._utterances.continued_by(burst)
        prompt = held.prompt if held else self._prompt_at(burst.start)
        if not prompt.phrases or self._utterances.is_afterthought(burst):
            return None
        if (speech := self.echo.speech(burst)) is None:
            return None
        answers, talk = self._recogniser.read(speech.samples, prompt.phrases)
        if not talk or not any(best.words for best in (*answers[:1], talk[0])):
            return None
        piece = Utterance(prompt, burst, Hearing(answers, talk, (burst.end - burst.start) / 100))
        return None if speech.faint and self._may_be_echo(piece) else piece

    def _may_be_echo(self, piece: Utterance) -> bool:
        narrated = self._narrated_since(piece.span.start - RINGING)
        return not piece.is_listed or not narrated.isdisjoint(piece.hearing.answers[0].words)

    def _prompt_at(self, frame: int) -> Prompt:
        return next((each for each in reversed(self._prompts) if each.since <= frame), self._prompts[0])

    def _narrated_since(self, frame: int) -> set[str]:
        words: set[str] = set()
        for since, line in reversed(self._lines):
            words |= line
            if since <= frame:
                break
        return words


def hear_recording(recogniser: Recogniser, samples: Samples, phrases: Sequence[str]) -> list[Hearing]:
    """Every utterance of a recording, heard by a fresh ear while the game is silent."""
    ear = Ear(recogniser)
    ear.listen(0, phrases)
    stream = np.concatenate([silence(0.1), samples, silence(PATIENCE / 100 + 0.5)])
    nothing = np.zeros((BLOCK, 2), np.float32)
    return [heard.hearing for block in blocks(stream) for heard in ear.add(block, nothing)]
