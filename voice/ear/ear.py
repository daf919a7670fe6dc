"""From samples to utterances, with no device, clock or thread: the path that live play and `hear` share."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..events import Heard, Hearing, IsAnswer
from ..samples import BLOCK, Samples, blocks, silence
from .bursts import SHORTEST, Burst, BurstFinder, begins_cut_off
from .echo import RINGING, EchoControl
from .recogniser import Recogniser
from .utterances import PATIENCE, Prompt, Utterance, Utterances

# Lengths are in frames.
HEAD_START = 10
"""Reading begins this far into a pause, so that it is done by the time that the pause is long enough."""
LONGEST_EARLY = 160
"""A longer burst is not read early: it is likely a sentence, and would be read again at every comma."""
LONGEST_ANSWER = 450


class Ear:
    def __init__(self, recogniser: Recogniser) -> None:
        self.echo = EchoControl()
        self._recogniser = recogniser
        self._bursts = BurstFinder()
        self._utterances = Utterances()
        self._prompts = deque([Prompt(0, 0, ())], maxlen=64)
        self._lines: deque[tuple[int, frozenset[str]]] = deque(maxlen=16)
        self._early: tuple[Burst, Utterance | None] = Burst(-PATIENCE, -PATIENCE, 0), None

    @property
    def idle(self) -> bool:
        """Nothing has been said that it has yet to report."""
        return not (self._bursts.rising or self._utterances.held)

    def listen(self, question: int, phrases: Sequence[str], is_answer: IsAnswer | None = None) -> None:
        """Sets the grammar for whatever begins to be said from now on. With no phrases the ear is deaf."""
        self._prompts.append(prompt := Prompt(self._bursts.now, question, tuple(phrases), is_answer))
        if phrases:
            self._recogniser.prepare(prompt.phrases)

    def narrating(self, text: str) -> None:
        """Takes each line as it starts, and "" when the narration ends."""
        if text:
            self._utterances.forget_talk()  # What follows the game's own words is likely an answer to them.
        self._lines.append((self._bursts.now, frozenset(re.findall(r"[a-z']+", text.lower()))))

    def add(self, heard: Samples, played: Samples) -> list[Heard]:
        """Takes one block from the microphone and the stereo block played meanwhile."""
        burst = self._bursts.add(self.echo.add(heard, played))
        utterance = self._read_late(burst) if burst else self._read_early()
        now, rising = self._bursts.now, self._bursts.rising
        finished = (
            self._utterances.add(utterance, urgent=bool(self._narrated_since(now))) if utterance else []
        )
        finished += self._utterances.wait(rising.start if rising else now)
        return [Heard(each.prompt.question, replace(each.hearing, ended=now / 100)) for each in finished]

    def _read_early(self) -> Utterance | None:
        """Reads the burst in progress, and ends it if it is so sure an answer that a short pause will do."""
        burst = self._bursts.rising
        if not burst or not SHORTEST <= burst.end - burst.start <= LONGEST_EARLY:
            return None
        quiet = self._bursts.now - burst.end
        if quiet < HEAD_START or burst.masked or self._utterances.continued_by(burst):
            return None
        if not burst.is_like(self._early[0]):
            self._early = burst, self._read(burst)
        if not (utterance := self._early[1]) or quiet < utterance.pause:
            return None
        self._bursts.finish(burst)
        return utterance

    def _read_late(self, burst: Burst) -> Utterance | None:
        """A doubtful early reading may have lacked a soft ending, so it is made again."""
        read, utterance = self._early
        return utterance if utterance and utterance.is_sure and burst.is_like(read) else self._read(burst)

    def _read(self, burst: Burst) -> Utterance | None:
        """The utterance up to the burst's end. None unless somebody is speaking to an ear that listens."""
        held = self._utterances.continued_by(burst)
        prompt = held.prompt if held else self._prompt_at(burst.start)
        if not prompt.phrases or self._utterances.is_afterthought(burst):
            return None
        # Words are clearer in their sentence, but long talk is not worth reading again at every pause.
        again = held is not None and burst.end - held.span.start <= LONGEST_ANSWER
        span = held.span.joined_to(burst) if held and again else burst
        if (speech := self.echo.speech(span)) is None:
            return None
        answers, talk, transcripts = self._recogniser.read(speech.samples, prompt.phrases)
        seconds = (burst.end - burst.start) / 100 + (held.hearing.seconds if held and again else 0)
        hearing = Hearing(
            answers,
            talk,
            seconds,
            transcripts=transcripts,
            vocabulary=prompt.vocabulary,
            cut_off=begins_cut_off(speech.samples),
        )
        utterance = Utterance(prompt, span, hearing)
        if not utterance.is_speech or (speech.faint and self._may_be_echo(utterance)):
            return None
        return held.followed_by(utterance) if held and not again else utterance

    def _may_be_echo(self, utterance: Utterance) -> bool:
        narrated = self._narrated_since(utterance.span.start - RINGING)
        likely = (*utterance.hearing.transcripts[:1], *utterance.possible, *utterance.hearing.answers[:1])
        return not utterance.is_listed_by_either or any(narrated.intersection(each.words) for each in likely)

    def _prompt_at(self, frame: int) -> Prompt:
        return next((each for each in reversed(self._prompts) if each.since <= frame), self._prompts[0])

    def _narrated_since(self, frame: int) -> set[str]:
        words: set[str] = set()
        for since, line in reversed(self._lines):
            words |= line
            if since <= frame:
                break
        return words


def hear_recording(
    recogniser: Recogniser, samples: Samples, phrases: Sequence[str], is_answer: IsAnswer | None = None
) -> list[Hearing]:
    """Every utterance of a recording, heard by a fresh ear while the game is silent."""
    recogniser.wait_for_whisper()
    ear = Ear(recogniser)
    ear.listen(0, phrases, is_answer)
    stream = np.concatenate([silence(0.1), samples, silence(PATIENCE / 100 + 0.5)])
    nothing = np.zeros((BLOCK, 2), np.float32)
    return [heard.hearing for block in blocks(stream) for heard in ear.add(block, nothing)]
