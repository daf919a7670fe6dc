"""A program on a real pseudo-terminal: the bytes that it wrote, and the screen that they make."""

import os
import sys
import time
from pathlib import Path

import pytest

pexpect = pytest.importorskip("pexpect", reason="Windows has no pseudo-terminals")

import termios  # noqa: E402

import pyte  # noqa: E402

ECHO_TERMINAL = str(Path(__file__).with_name("echo_terminal.py"))
KEYS = {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "f1": "\x1bOP", "f3": "\x1bOR"}
PATIENCE = 60


class Console:
    def __init__(self, *arguments, columns=80, rows=24, term="xterm-256color", **variables):
        environment = {**os.environ, "NO_COLOR": "", "PYTHONUTF8": "1", **variables, "TERM": term}
        environment.pop("PYTHONUNBUFFERED", None)
        self.child = pexpect.spawn(
            sys.executable, list(arguments), env=environment, dimensions=(rows, columns)
        )
        self.child.delaybeforesend = None
        self.bytes = b""
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self._seen = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def rows(self):
        return [row.rstrip() for row in self.screen.display]

    def send(self, keys):
        for at in range(0, len(keys), 512):
            self.child.send(keys[at : at + 512])
            self.read(0)

    def read(self, wait=0.02):
        """Take in what has been written. False once the program has gone."""
        try:
            data = self.child.read_nonblocking(65536, wait)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.bytes += data
        self._stream.feed(data)
        return True

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.read() or condition(), "It ended:\n" + "\n".join(self.rows)
            assert time.monotonic() < deadline, "It never happened:\n" + "\n".join(self.rows)

    def expect(self, text):
        """Wait for `text` in the bytes, after whatever was last expected."""
        self.until(lambda: text.encode() in self.bytes[self._seen :])
        self._seen = self.bytes.index(text.encode(), self._seen) + len(text.encode())

    def sees(self, text):
        self.until(lambda: any(text in row for row in self.rows))

    def finish(self):
        """Read to the end, and give the exit status."""
        self.until(lambda: not self.read())
        return self.child.wait()

    def is_restored(self):
        wanted = termios.ECHO | termios.ICANON | termios.ISIG
        hidden = self.bytes.rfind(b"\x1b[?25l") > self.bytes.rfind(b"\x1b[?25h")
        left_on = [
            mode
            for mode in (b"1049", b"2004")
            if self.bytes.rfind(b"?%bh" % mode) > self.bytes.rfind(b"?%bl" % mode)
        ]
        return termios.tcgetattr(self.child.child_fd)[3] & wanted == wanted and not hidden and not left_on
