"""The real program in a process of its own, followed through its log."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PLAYBYEAR = (sys.executable, "-m", "playbyear")


def run(*arguments, lines=(), **options):
    """Runs the program to its end, with `lines` piped in."""
    text = "".join(f"{line}\n" for line in lines)
    command = [*PLAYBYEAR, *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=120, **options)


class Sitting:
    """Use it in a `with`. `records` grows as `next` and `ready` read the log."""

    def __init__(self, *arguments, env=None, command=PLAYBYEAR, stdin=subprocess.PIPE, **options):
        self._folder = tempfile.TemporaryDirectory()
        folder = Path(self._folder.name)
        self._printed = folder / "printed"
        (folder / "log").touch()
        self._log = (folder / "log").open("rb")
        self._unread = b""
        self.records = []
        with self._printed.open("wb") as printed:
            self.process = subprocess.Popen(
                [*command, *map(str, arguments), "--log", folder / "log"],
                stdin=stdin,
                stdout=printed,
                stderr=printed,
                env=env or os.environ,
                **options,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        if self.process.stdin:
            self.process.stdin.close()
        self._log.close()
        self._folder.cleanup()

    @property
    def printed(self):
        return self._printed.read_text(encoding="utf-8")

    @property
    def answers(self):
        return self.of("question")[-1]["answers"]

    @property
    def moves(self):
        return [(record["player"], record["move"]) for record in self.of("move")]

    def of(self, kind):
        return [record for record in self.records if record["kind"] == kind]

    def poll(self):
        """The next record, if one has been written."""
        self._unread += self._log.readline()
        if not self._unread.endswith(b"\n"):
            return None
        self.records.append(json.loads(self._unread))
        self._unread = b""
        return self.records[-1]

    def within(self, seconds, *kinds):
        """Reads up to the next record of one of these kinds; None if there is none in time."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            running = self.process.poll() is None
            while record := self.poll():
                if record["kind"] in kinds:
                    return record
            assert running, f"the game left with status {self.process.returncode}:\n{self.printed[-2000:]}"
            time.sleep(0.01)
        return None

    def next(self, *kinds, timeout=90):
        record = self.within(timeout, *kinds)
        assert record, f"no record of kind {kinds}:\n{self.printed[-2000:]}"
        return record

    def ready(self):
        self.next("ready")
        return self

    def type(self, text):
        self.process.stdin.write(f"{text}\n".encode())
        self.process.stdin.flush()
        return self

    def finish(self):
        """Ends the input, and returns the exit status."""
        if self.process.stdin:
            self.process.stdin.close()
        status = self.process.wait(60)
        while self.poll():
            pass
        return status
