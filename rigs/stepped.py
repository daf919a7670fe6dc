"""A whole session with a clock that is stepped by hand, and devices that only keep a record."""

import math
from collections import deque

from playbyear.app.session.session import Session
from playbyear.app.storage.storage import Storage
from playbyear.app.terminal import events as keys
from playbyear.audio.events import LineEnded, LineStarted, SpeakersBack, SpeakersFailed
from playbyear.audio.faults import SoundFault
from playbyear.core.match import Match
from playbyear.dialogue.engine.speech_input import SpeechInput
from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.games.catalogue import RULES
from playbyear.dialogue.menus import start
from playbyear.voice.events import Heard, MicrophoneFailed, MicrophoneWorks
from playbyear.voice.faults import MicrophoneFault
from rigs.chat import Told, judge_told, settings_with


class FakeDevices:
    """`queued` holds the lines still to be played, and `aim` the question that the microphone listens for."""

    def __init__(self):
        self.queued, self.posted = deque(), deque()
        self.speaker = self.microphone = self.aim = None
        self.plugged_in, self.scans = True, 0

    def changes_speaker(self, settings):
        return self.speaker != (settings.narrated or settings.mode, settings.speaker)

    def set_speaker(self, settings):
        self.speaker = (settings.narrated or settings.mode, settings.speaker)

    def say(self, number, line):
        if self.speaker[0] != "text":
            self.queued.append((number, line))
        return self.speaker[0] != "text"

    def stop(self):
        self.queued.clear()

    def open_microphone(self, settings):
        self.microphone = settings.microphone
        failed = MicrophoneFailed(MicrophoneFault.NO_MICROPHONE, lasting=False)
        self.posted.append(MicrophoneWorks() if self.plugged_in else failed)
        return ""

    def close_microphone(self):
        self.microphone = self.aim = None

    def listen(self, question_id, question):
        self.aim = question_id if question and self.microphone is not None else None

    def narrating(self, text):
        pass

    def installed(self, setting):
        return ["first", "second"]

    def rescan(self):
        self.scans += 1


class FakeDisplay:
    def __init__(self, piped):
        self.piped, self.printed, self.board = piped, [], None

    def print(self, settings, text):
        self.printed.append(text)

    def show(self, settings, board, cursor):
        self.board = board and board.grid()


class FakeLog:
    def __init__(self):
        self.records = []

    def write(self, kind, **fields):
        self.records.append({"kind": kind, **fields})


class Stepped:
    """Each input plays the narration to its end, unless `listen_out` is false. `aloud` is what was played."""

    def __init__(self, opening=start.menu, *, piped=False, storage=None, listen_out=True, **settings):
        self.now, self.aloud = 0.0, []
        self.devices, self.display, self.log = FakeDevices(), FakeDisplay(piped), FakeLog()
        self.storage = storage or Storage()
        self.session = Session(
            settings_with(**{"mode": "voice", "listen": "always", **settings}),
            self.storage,
            self.log,
            self.devices,
            self.display,
            lambda: self.now,
            SpeechInput(judge_told),
            new_seed=lambda: 7,
        )
        self.session.start(opening)
        self._after(0, listen_out)

    @classmethod
    def playing(cls, game, names=("Ana", "Ben"), seed=1, **options):
        def opening(context):
            return start.play(
                context, Match.begin(RULES[game], names, start.options_of(context.settings), seed)
            )

        return cls(opening, **options)

    @property
    def question(self):
        return self.session.conversation.question

    @property
    def answers(self):
        return [answer.words for answer in self.question.answers]

    @property
    def settings(self):
        return self.session.context.settings

    @property
    def moves(self):
        return [record["move"] for record in self.of("move")]

    def of(self, kind):
        return [record for record in self.log.records if record["kind"] == kind]

    def post(self, *events, listen_out=True):
        """Returns what was printed meanwhile, as every input does."""
        before = len(self.display.printed)
        for event in events:
            self.session.handle(event)
        return self._after(before, listen_out)

    def type(self, *texts, listen_out=True):
        for text in texts:
            reply = self.post(*[keys.KeyDown()] * len(text), keys.Typed(text), listen_out=listen_out)
        return reply

    def press(self, phrase, listen_out=True):
        return self.post(keys.KeyDown(), keys.Pressed(phrase), listen_out=listen_out)

    def say(self, *texts, verdict=Verdict.ACT, missed=False, began=None, listen_out=True):
        """Nothing is heard unless the microphone works and listens. `began` is an earlier `devices.aim`."""
        for text in texts:
            aim = self.devices.aim if began is None else began
            heard = aim is not None and self.devices.plugged_in
            reply = self.post(*[Heard(aim, Told(text, verdict, missed))] * heard, listen_out=listen_out)
        return reply

    def wait(self, seconds):
        before, until = len(self.display.printed), self.now + seconds
        while self.session.running and self.session.next_timer <= until:
            self.now = max(self.now, self.session.next_timer)
            self.session.wake()
            self._after(before, listen_out=True)
        self.now = until
        return self._after(before, listen_out=False)

    def play_lines(self, count=math.inf):
        while self.devices.queued and count > 0:
            number, line = self.devices.queued.popleft()
            self.aloud.append(line.text)
            self.session.handle(LineStarted(number))
            self.session.handle(LineEnded(number))
            self._deliver()
            count -= 1

    def microphone(self, *, works):
        changed = works != self.devices.plugged_in and self.devices.microphone is not None
        self.devices.plugged_in = works
        event = MicrophoneWorks() if works else MicrophoneFailed(MicrophoneFault.STOPPED, lasting=False)
        return self.post(*[event] * changed)

    def speakers(self, *, works):
        return self.post(
            SpeakersBack() if works else SpeakersFailed(SoundFault.SPEAKERS_STOPPED, lasting=False)
        )

    def _deliver(self):
        while self.devices.posted:
            self.session.handle(self.devices.posted.popleft())

    def _after(self, before, listen_out):
        self._deliver()
        self.play_lines(math.inf if listen_out else 0)
        return " ".join(self.display.printed[before:])
