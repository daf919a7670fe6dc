"""A real listener in a process of its own, since PortAudio reads its environment only once.

Run as a script, it takes commands on standard input and prints one JSON line for each event.
"""

import json
import subprocess
import sys
import threading
from pathlib import Path

from playbyear.audio.speaker import Speaker
from playbyear.audio.style import Style
from playbyear.dialogue.engine.verdict import judge
from playbyear.dialogue.line import Line
from playbyear.models.speech import BUNDLED
from playbyear.portaudio import devices
from playbyear.voice.events import Heard
from playbyear.voice.listener import Listener
from rigs.pulse import wait_until
from rigs.voices import PHRASES, meaning


class ListenerProcess:
    def __init__(self, env, device="", fussy=False):
        self.events = []
        self._seen = 0
        self._process = subprocess.Popen(
            [sys.executable, "-m", "rigs.listener_process", device, "fussy" * fussy],
            cwd=Path(__file__).parents[1],
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def send(self, command):
        print(command, file=self._process.stdin, flush=True)

    def expect(self, kind):
        """The next event of that kind, passing over any others."""
        later = wait_until(lambda: [each for each in self.events[self._seen :] if each["kind"] == kind], kind)
        self._seen = self.events.index(later[0], self._seen) + 1
        return later[0]

    def kinds(self):
        return [event["kind"] for event in self.events]

    def finish(self):
        """Closes the listener, and returns what was written to standard error."""
        self._process.stdin.close()
        assert self._process.wait(30) == 0
        return self._process.stderr.read()

    def _read(self):
        for line in self._process.stdout:
            self.events.append(json.loads(line))


def _tell(kind, **fields):
    sys.stdout.write(json.dumps({"kind": kind, **fields}) + "\n")
    sys.stdout.flush()


def _post(event):
    if isinstance(event, Heard):
        judgement = judge(event.hearing, meaning)
        _tell("Heard", question=event.question, verdict=judgement.verdict, words=" ".join(judgement.words))
    else:
        _tell(
            type(event).__name__,
            **{
                name: getattr(event, name)
                for name in ("sentence", "lasting", "number")
                if hasattr(event, name)
            },
        )


def _refuse_all_but_stereo_at_44100():
    """PulseAudio takes any format, so the refusal is forced. The stream that is allowed is real."""
    import sounddevice

    real = sounddevice.RawInputStream

    def fussy(**format):
        if (format["samplerate"], format["channels"]) != (44_100, 2):
            raise sounddevice.PortAudioError("Invalid sample rate")
        return real(**format)

    sounddevice.RawInputStream = fussy


def _main():
    devices.load()
    if sys.argv[2]:
        _refuse_all_but_stereo_at_44100()
    speaker = None
    listener = Listener(BUNDLED, _post, sys.argv[1], lambda: speaker.played() if speaker else [])
    listener.listen(1, PHRASES)
    listener.start()
    for line in sys.stdin:
        command, _, text = line.strip().partition(" ")
        if command == "say":
            if speaker is None:
                speaker = Speaker(Style("loudspeakers", "", 180, 70, 60), _post, narrate=True)
                speaker.start()
            listener.narrating(text)
            speaker.say(0, Line(text))
        elif command == "rescan":
            with listener.released() as safe:
                devices.rescan()
            _tell("Rescanned", safe=safe)
    listener.close()
    if speaker:
        speaker.close()


if __name__ == "__main__":
    _main()
