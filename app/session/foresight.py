"""Tries each answer on a copy of the game, so that a slow voice can make the replies before they are due."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from copy import deepcopy

from ...core.errors import GameError
from ...dialogue.engine.context import Context
from ...dialogue.engine.conversation import Conversation
from ...dialogue.games.guide import Guide
from ...dialogue.line import Line
from .devices import Devices

# It waits until the last reply is under way, and then takes small steps, so that no key has to wait.
_FIRST_STEP = 0.3
_BETWEEN_STEPS = 0.02
_MOST_ANSWERS = 16


class Foresight:
    def __init__(
        self, context: Context, conversation: Conversation, devices: Devices, clock: Callable[[], float]
    ) -> None:
        self.due = math.inf
        """When `step` is next needed."""
        self._context, self._conversation, self._devices, self._clock = context, conversation, devices, clock
        self._about: object = None
        self._replies: Iterator[list[Line]] = iter(())
        self._found: list[list[Line]] = []

    def follow(self) -> None:
        """Starts afresh if the question or the settings have changed."""
        about = None if self._conversation.over else (self._conversation.question_id, self._context.settings)
        if about != self._about:
            self._about, self._found = about, []
            self._replies = likely_replies(self._context, self._conversation)
            self.due = self._clock() + _FIRST_STEP if about and self._devices.voice_is_slow else math.inf

    def step(self) -> None:
        reply = None
        with suppress(Exception):  # A fault on a path that nobody has taken must not end the game.
            reply = next(self._replies, None)
        if reply is None:
            self._devices.expect(self._found)
            self.due = math.inf
        else:
            self._found.append(reply)
            self.due = self._clock() + _BETWEEN_STEPS


def likely_replies(context: Context, conversation: Conversation) -> Iterator[list[Line]]:
    """How the reply to each answer in a game would begin. Nothing real changes."""
    guide = conversation.board
    if isinstance(guide, Guide) and guide.in_play and not (conversation.in_detour or conversation.offering):
        for meaning in conversation.question.meanings[:_MOST_ANSWERS]:
            with suppress(GameError):
                yield _reply(context, guide, meaning)


def _reply(context: Context, guide: Guide, meaning: Hashable) -> list[Line]:
    unchanging = (guide.entry, guide.referee.match, context.machine, context.settings)
    context, guide = deepcopy((context, guide), {id(each): each for each in unchanging})
    guide.take(meaning)
    if sum(bool(line.text) for line in context.outbox.lines) < 2:
        question = guide.question()
        context.narrator.say(question.context, question.text)
    return context.outbox.lines
