"""A Speaker in a process of its own, since PortAudio reads the environment only once.

Run as a script, this file is that process: it obeys pickled commands and sends back pickled events.
"""

import ctypes
import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
import time
from typing import Any

from playbyear.audio.style import Style

STYLE = Style("loudspeakers", "", 180, 70, 60)


class SpeakerProcess:
    """`events` holds what the speaker has posted, and `times` when. `prelude` is code to force a fault."""

    def __init__(
        self,
        env: dict[str, str],
        style: Style = STYLE,
        *,
        narrate: bool = True,
        device: str = "",
        prelude: str = "",
    ) -> None:
        self.events = []
        self.times = []
        self._answers = queue.SimpleQueue()
        self._noise = tempfile.TemporaryFile()  # noqa: SIM115
        from_child, to_us = os.pipe()
        self.process = subprocess.Popen(
            [sys.executable, "-P", __file__, str(to_us)],
            env=env,
            stdin=subprocess.PIPE,
            stdout=self._noise,
            stderr=self._noise,
            pass_fds=[to_us],
            bufsize=0,
            start_new_session=True,
        )
        os.close(to_us)
        threading.Thread(target=self._read, args=(from_child,), daemon=True).start()
        pickle.dump((style, narrate, device, prelude), self.process.stdin)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self._noise.close()

    def call(self, name: str, *arguments: object) -> Any:
        """A method of the speaker, or one of the extra commands in `serve`."""
        pickle.dump((name, arguments), self.process.stdin)
        return self._answers.get(timeout=60)

    def finish(self):
        """Closes the speaker and lets its process exit. Returns all that it printed."""
        self.process.stdin.close()
        assert self.process.wait(30) == 0
        self._noise.seek(0)
        return self._noise.read()

    def _read(self, descriptor):
        with os.fdopen(descriptor, "rb") as pipe:
            while pipe.peek(1):
                at, message = pickle.load(pipe)
                if at is None:
                    self._answers.put(message)
                else:
                    self.times.append(at)
                    self.events.append(message)


def serve(pipe):
    from playbyear.audio.speaker import Speaker
    from playbyear.portaudio import devices

    outbox = queue.SimpleQueue()
    tapped = []

    def send():
        while True:
            pickle.dump(outbox.get(), pipe)
            pipe.flush()

    def tap():
        while True:
            tapped.extend(speaker.played())
            time.sleep(0.01)

    def rescan():
        with speaker.released() as safe:
            if safe:
                devices.rescan()
        return safe

    style, narrate, device, prelude = pickle.load(sys.stdin.buffer)
    exec(prelude, {})
    speaker = Speaker(style, lambda event: outbox.put((time.time(), event)), narrate=narrate, device=device)
    extras = {
        "hold_gil": ctypes.PyDLL(None).usleep,
        "rescan": rescan,
        "names": lambda: list(devices.numbers("output")),
        "tapped": tapped.copy,
    }
    threading.Thread(target=send, daemon=True).start()
    threading.Thread(target=tap, daemon=True).start()
    speaker.start()
    try:
        while sys.stdin.buffer.peek(1):
            name, arguments = pickle.load(sys.stdin.buffer)
            outbox.put((None, (extras.get(name) or getattr(speaker, name))(*arguments)))
    finally:
        speaker.close()


if __name__ == "__main__":
    serve(os.fdopen(int(sys.argv[1]), "wb"))
