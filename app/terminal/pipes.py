"""Plain lines in and out, for pipes, files and terminals that edit their own lines."""

import codecs
import json
import os
import re
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import chain

from ...dialogue.grid import Grid
from ..text import decoded, plain
from .events import LINE_LIMIT, Event, InputEnded, Interrupted, KeyDown, Post, TooLong, Typed
from .output import write

_LINE_BYTES = 4 * LINE_LIMIT
"""No character takes more than four bytes."""


class Pipes:
    """Ctrl-C is left to the system here, so it reaches the main thread as KeyboardInterrupt."""

    def __init__(self, post: Post) -> None:
        self._post = post
        # A reader that falls behind must not hold up the game.
        self._writer = ThreadPoolExecutor(1, "printing")
        _start_reading(post)

    def print(self, text: str) -> None:
        self._writer.submit(self._write, plain(text) + "\n")

    def show(self, grid: Grid | None, cursor: tuple[int, int] | None) -> None:
        """A pipe has nowhere to keep a board."""

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, line: str) -> None:
        if not write(line):
            self._post(Interrupted())


@cache
def _start_reading(post: Post) -> None:
    """A blocked read cannot be cancelled, so one thread serves every `Pipes` of a session."""

    def read() -> None:
        for event in events_in(_chunks()):
            post(event)

    threading.Thread(target=read, name="typing", daemon=True).start()


def _chunks() -> Iterator[bytes]:
    # Python aborts at exit if a thread is inside a buffered read, so this goes below the buffer.
    try:
        while chunk := os.read(sys.stdin.fileno(), 4096):
            yield chunk
    except (OSError, ValueError, AttributeError):
        return


def events_in(chunks: Iterable[bytes]) -> Iterator[Event]:
    """The events of a stream of bytes. Each line is decoded by itself, since the next may be slow to come."""
    for line in _lines(_splittable(iter(chunks))):
        # Bytes that fit no encoding still get the reply that any other nonsense gets.
        text = "\ufffd" if (text := decoded(line)) is None else text
        if len(line) > _LINE_BYTES or len(text) > LINE_LIMIT:
            yield from (KeyDown(), TooLong())
        elif typed := plain(text).strip():
            yield from (KeyDown(), Typed(typed))
    yield InputEnded()


def _splittable(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """UTF-16 and UTF-32 have the bytes of line ends inside letters, so they become UTF-8."""
    first = next(chunks, b"")
    stream, encoding = chain([first], chunks), json.detect_encoding(first)
    if encoding.startswith("utf-8"):
        return stream
    return codecs.iterencode(codecs.iterdecode(stream, encoding, "replace"), "utf-8")


def _lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """A line that runs past the limit is given at once, and the rest of it is dropped."""
    line, overflowed = b"", False
    for chunk in chain(chunks, [b"\n"]):
        for part in re.split(rb"([\r\n])", chunk):
            if part in (b"\r", b"\n"):
                if line:
                    yield line
                line, overflowed = b"", False
            elif not overflowed and len(line := line + part) > _LINE_BYTES:
                yield line
                line, overflowed = b"", True
