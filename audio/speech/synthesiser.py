"""Text to speech in the background: what is needed now, and meanwhile what may be needed next."""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from ...dialogue.line import Character, Line
from ..events import Event
from ..samples import RATE, Samples
from ..style import Style
from .pronunciation import phrases
from .supervisor import Supervisor

_CACHED_SECONDS = 120
_LOOK_EVERY = 0.5
_MOST_AHEAD = 20


@dataclass(frozen=True)
class _Order:
    text: str
    character: Character | None
    style: Style
    speech: Future[Samples] = field(default_factory=Future[Samples])


class Synthesiser:
    """Nothing is made ahead while `busy` says that the processor is needed elsewhere."""

    def __init__(self, style: Style, post: Callable[[Event], None], busy: Callable[[], bool] = bool) -> None:
        self._busy = busy
        self._supervisor = Supervisor(style, post)
        self._thread = threading.Thread(target=self._serve, name="synthesiser", daemon=True)
        self._changed = threading.Condition()
        self._needed, self._likely = deque[_Order](), deque[_Order]()
        self._guess: _Order | None = None
        self._cache = OrderedDict[Hashable, Samples]()
        self._closed = False

    @property
    def voices(self) -> list[str]:
        return self._supervisor.voices

    def start(self) -> None:
        self._thread.start()

    def is_natural(self, style: Style) -> bool:
        return self._supervisor.is_natural(style)

    def parts(self, text: str, style: Style) -> list[str]:
        """What to request in turn. The system voice is quick enough to take a whole line."""
        return phrases(text) if self.is_natural(style) else [text] * bool(text)

    def request(self, text: str, style: Style, character: Character | None = None) -> Future[Samples]:
        """The words as mono samples, empty if they cannot be spoken. The future can be cancelled."""
        order = _Order(text, character, style)
        with self._changed:
            if (speech := self._remembered(order)) is not None:
                order.speech.set_result(speech)
                return order.speech
            if self._guess and self._key(self._guess) != self._key(order):
                self._supervisor.call_off()
            self._needed.append(order)
            self._changed.notify()
        return order.speech

    def expect(self, replies: Sequence[Sequence[Line]], style: Style) -> None:
        """Makes the beginnings of these replies while nothing else is needed, and forgets earlier ones."""
        parts = [
            [(part, line.character) for line in reply for part in phrases(line.text)] for reply in replies
        ]
        soonest = list(dict.fromkeys(each[at] for at in (0, 1) for each in parts if at < len(each)))
        with self._changed:
            self._likely = deque(_Order(text, character, style) for text, character in soonest[:_MOST_AHEAD])
            self._changed.notify()

    def close(self) -> None:
        self._supervisor.kill()
        with self._changed:
            self._closed = True
            self._changed.notify()
        if self._thread.is_alive():
            self._thread.join(1)

    def _serve(self) -> None:
        self._supervisor.look()
        while self._needed or not self._closed:
            if not (order := self._next()):
                self._supervisor.look()
                continue
            try:
                if (speech := self._made(order)) is not None:
                    order.speech.set_result(speech)
            except Exception as error:
                order.speech.set_exception(error)
        self._supervisor.retire()

    def _next(self) -> _Order | None:
        with self._changed:
            self._guess = None
            if not (self._needed or self._closed or self._may_guess()):
                self._changed.wait(_LOOK_EVERY)
            while self._needed:
                if (order := self._needed.popleft()).speech.set_running_or_notify_cancel():
                    return order
            self._guess = self._likely.popleft() if self._may_guess() else None
            return self._guess

    def _may_guess(self) -> bool:
        return bool(self._likely) and not self._busy()

    def _made(self, order: _Order) -> "Samples | None":
        with self._changed:
            if (speech := self._remembered(order)) is not None:
                return speech
        speech = self._supervisor.spoken(order.text, order.character, order.style)
        with self._changed:
            if speech is None:
                self._likely.appendleft(order)
            elif len(speech):
                # Half precision holds twice as much, and its rounding is too fine to hear.
                self._cache[self._key(order)] = speech.astype("float16")  # pyright: ignore[reportArgumentType]
                while sum(map(len, self._cache.values())) > _CACHED_SECONDS * RATE:
                    self._cache.popitem(last=False)
        return speech

    def _remembered(self, order: _Order) -> "Samples | None":
        if (key := self._key(order)) not in self._cache:
            return None
        self._cache.move_to_end(key)
        return self._cache[key].astype("float32")

    def _key(self, order: _Order) -> Hashable:
        style = order.style
        return order.text, order.character, style.rate, style.piper if self.is_natural(style) else style.voice
