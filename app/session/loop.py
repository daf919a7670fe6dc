"""Runs a session in real time. Keyboard, microphone and speakers only post to its queue."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress

from ...dialogue.engine.context import Context
from ...dialogue.engine.question import Flow
from ...dialogue.settings import Settings
from ..storage.log import Log
from ..storage.storage import Storage
from .devices import Devices
from .display import Display
from .foresight import Foresight
from .session import Event, Session

_BACKLOG = 1000
# Windows delivers Ctrl-C only between waits.
_LONGEST_WAIT = 0.5


def run_session(settings: Settings, storage: Storage, log: Log, opening: Callable[[Context], Flow]) -> None:
    """Plays until the script ends or the player leaves."""
    events, ended = queue.SimpleQueue[Event](), threading.Event()

    def post_key(event: Event) -> None:
        # An endless pipe must wait its turn, or it would fill the memory.
        while events.qsize() > _BACKLOG and not ended.wait(0.01):
            pass
        events.put(event)

    with closing(Devices(events.put)) as devices, closing(Display(post_key)) as display:
        try:
            session = Session(settings, storage, log, devices, display, time.monotonic)
            session.start(opening)
            foresight = Foresight(session.context, session.conversation, devices, time.monotonic)
            while session.running:
                foresight.follow()
                if session.next_timer <= (now := time.monotonic()):
                    session.wake()
                elif foresight.due <= now:
                    foresight.step()
                else:
                    wait = min(session.next_timer - now, foresight.due - now, _LONGEST_WAIT)
                    with suppress(queue.Empty):
                        session.handle(events.get(timeout=wait))
        finally:
            ended.set()
