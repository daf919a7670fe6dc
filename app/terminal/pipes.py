"""Plain lines in and out, for pipes, files and terminals that edit their own lines."""

import codecs
import os
import re
import sys
import threading
from collections.abc import Iterable, Iterator
from functools import cache
from queue import SimpleQueue

from ...dialogue.grid import Grid
from ..storage.files import encoding_of
from ..text import plain
from .events import LINE_LIMIT, Event, InputEnded, Interrupted, KeyDown, Post, TooLong, Typed
from .output import write

# What is not UTF-8 most likely comes from Windows.
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


class Pipes:
    """Ctrl-C is left to the system here, so it reaches the main thread as KeyboardInterrupt."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write, name="printing", daemon=True)

    def start(self) -> None:
        self._writer.start()
        _standard_input().send_to(self._post)

    def print(self, text: str) -> None:
        self._lines.put(plain(text))

    def show(self, grid: Grid | None, cursor: tuple[int, int] | None) -> None:
        """A pipe has nowhere to keep a board."""

    def close(self) -> None:
        if self._writer.is_alive():
            _standard_input().send_to(None)
            self._lines.put(None)
            self._writer.join()

    def _write(self) -> None:
        gone = False
        while (line := self._lines.get()) is not None:
            if not gone and not write(line + "\n"):
                gone = True
                self._post(Interrupted())


class _StandardInput:
    """A blocked read cannot be cancelled, so one thread serves each terminal in turn."""

    def __init__(self) -> None:
        self._post: Post | None = None
        self._change = threading.Condition()
        threading.Thread(target=self._read, name="typing", daemon=True).start()

    def send_to(self, post: Post | None) -> None:
        with self._change:
            self._post = post
            self._change.notify()

    def _read(self) -> None:
        for event in events_in(_chunks()):
            with self._change:
                while (post := self._post) is None:
                    self._change.wait()
            post(event)


@cache
def _standard_input() -> _StandardInput:
    return _StandardInput()


def _chunks() -> Iterator[bytes]:
    # Python aborts at exit if a thread is inside a buffered read, so this goes below the buffer.
    try:
        while chunk := os.read(sys.stdin.fileno(), 4096):
            yield chunk
    except (OSError, ValueError, AttributeError):
        return


def events_in(chunks: Iterable[bytes]) -> Iterator[Event]:
    """The events of a stream of bytes, never holding more than one chunk and one line."""
    line, overflowed = "", False
    for text in _decoded(chunks):
        for part in re.split(r"([\r\n])", text):
            if part in ("\r", "\n"):
                if typed := plain(line).strip():
                    yield from (KeyDown(), Typed(typed))
                line, overflowed = "", False
            elif not overflowed:
                line += part
                if len(line) > LINE_LIMIT:
                    line, overflowed = "", True
                    yield from (KeyDown(), TooLong())
    yield InputEnded()


def _decoded(chunks: Iterable[bytes]) -> Iterator[str]:
    decoder = None
    for chunk in chunks:
        if decoder is None:
            encoding = encoding_of(chunk)
            errors = "surrogateescape" if encoding == "utf-8-sig" else "replace"
            decoder = codecs.getincrementaldecoder(encoding)(errors)
        yield decoder.decode(chunk).translate(_STRAY_BYTES)
    yield (decoder.decode(b"", True).translate(_STRAY_BYTES) if decoder else "") + "\n"
