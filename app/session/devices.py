"""The speakers and microphone that the settings call for. Audio libraries load only when one is needed."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any

from ...audio.events import SoundNotice
from ...audio.faults import SoundFault
from ...audio.style import Style
from ...dialogue.engine.question import Question
from ...dialogue.games.catalogue import RESPELLINGS
from ...dialogue.language.words import typed_words
from ...dialogue.line import Cue, Line
from ...dialogue.music import HELLO
from ...dialogue.settings import SHARED, Setting, Settings
from ...models import speech, voices
from ...models.problem import ModelProblem
from ...portaudio import devices as portaudio
from ...voice.events import MicrophoneFailed
from ...voice.faults import MicrophoneFault
from ..storage.files import data_folder

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ...audio.speaker import Speaker
    from ...voice.listener import Listener


NATURAL_UP_TO = 330
"""Words a minute. Above this the system voice is the clearer, so it speaks unless another has been chosen."""
CHIME = -1
"""The number of the line that plays while a natural voice loads."""


def style_of(settings: Settings) -> Style:
    installed = {name.casefold(): file for name, file in voices.installed(data_folder()).items()}
    cast, chosen = voices.cast_among(installed), settings.voice.casefold()
    natural = chosen in (voices.NATURAL, *installed) or (not chosen and settings.rate <= NATURAL_UP_TO)
    return Style(
        settings.output or "loudspeakers",
        "" if natural else settings.voice,
        settings.rate,
        settings.speech_volume,
        settings.cue_volume,
        installed.get(chosen) or next(iter(cast.values()), None),
        RESPELLINGS,
        cast,
        system_first=not natural,
        # It could not duck under a screen reader.
        music_volume=settings.music_volume
        if settings.verbosity == "story" and settings.mode != "reader"
        else 0,
    )


class Devices:
    """A device that is not open takes every call, and does nothing."""

    def __init__(self, post: Callable[[Any], None]) -> None:
        self._speaker: Speaker | None = None
        self._listener: Listener | None = None
        self._post = post
        self._kind: object = None
        self._voice = ""
        self._scan: threading.Thread | None = None

    def changes_speaker(self, settings: Settings) -> bool:
        """Whether `set_speaker` would close the one that is playing."""
        return self._kind != _kind_of(settings)

    def set_speaker(self, settings: Settings) -> None:
        if self.changes_speaker(settings):
            self._close_speaker()
            self._kind = _kind_of(settings)
            if settings.mode != "text":
                from ...audio.speaker import Speaker

                self._speaker = Speaker(
                    style_of(settings),
                    self._post,
                    narrate=settings.narrated,
                    device=settings.speaker,
                    busy=self._hearing,
                )
                self._speaker.start()
                if self.voice_is_slow:
                    self._speaker.say(CHIME, Line(cues=(Cue(HELLO),)))
        elif self._speaker:
            self._speaker.restyle(style_of(settings))
        chosen, self._voice = self._voice != settings.voice, settings.voice
        if chosen and settings.narrated and settings.voice == voices.NATURAL and not style_of(settings).piper:
            self._post(SoundNotice(SoundFault.NATURAL_VOICE_MISSING))

    @property
    def voice_is_slow(self) -> bool:
        return bool(self._speaker and self._speaker.voice_is_slow)

    def expect(self, replies: Sequence[Sequence[Line]]) -> None:
        if self._speaker:
            self._speaker.expect(replies)

    def say(self, number: int, line: Line) -> bool:
        """Returns whether there is a speaker, which will post when the line starts and ends."""
        if self._speaker:
            self._speaker.say(number, line)
        return self._speaker is not None

    def stop(self) -> None:
        if self._speaker:
            self._speaker.stop()

    def open_microphone(self, settings: Settings) -> str:
        """Returns a sentence if the chosen model had to give way to the bundled one."""
        from ...voice.listener import Listener

        try:
            model, problem = speech.find(settings.model, data_folder()), ""
        except ModelProblem as error:
            if not settings.model:
                self._post(MicrophoneFailed(MicrophoneFault.BAD_MODEL, lasting=True, detail=str(error)))
                return ""
            model, problem = speech.BUNDLED, f"{error} The bundled model listens instead."
        self._listener = Listener(model, self._post, settings.microphone, self._played)
        self._listener.start()
        return problem

    def listen(self, question_id: int, question: Question | None) -> None:
        """With no question, nothing is heard."""
        if self._listener and question:
            self._listener.listen(question_id, question.grammar.phrases, question.takes)
        elif self._listener:
            self._listener.listen(question_id, ())

    def narrating(self, text: str) -> None:
        if self._listener:
            self._listener.narrating(" ".join(typed_words(text)))

    def installed(self, setting: Setting) -> Sequence[str]:
        """The names that the voice, the model, the speaker or the microphone can be given."""
        if setting is SHARED["voice"]:
            return _voice_names(self._speaker.voices()) if self._speaker else []
        if setting is SHARED["model"]:
            return [name for name, path in speech.installed(data_folder()).items() if path != speech.BUNDLED]
        with suppress(Exception):  # Even importing sounddevice raises when there is no sound system.
            return list(portaudio.numbers("output" if setting is SHARED["speaker"] else "input"))
        return []

    def rescan(self) -> None:
        """PortAudio lists devices only as it starts. That can block, so it gets a thread."""
        if not (self._scan and self._scan.is_alive()):
            self._scan = threading.Thread(target=self._rescan, name="rescan", daemon=True)
            self._scan.start()

    def close_microphone(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.close()

    def close(self) -> None:
        self.close_microphone()
        self._close_speaker()

    def _close_speaker(self) -> None:
        speaker, self._speaker = self._speaker, None
        if speaker:
            speaker.close()

    def _hearing(self) -> bool:
        return bool((listener := self._listener) and listener.busy)

    def _played(self) -> "list[tuple[NDArray[Any], int]]":
        return speaker.played() if (speaker := self._speaker) else []

    def _rescan(self) -> None:
        with ExitStack() as stack:
            released = [
                stack.enter_context(each.released()) for each in (self._listener, self._speaker) if each
            ]
            if False not in released:
                portaudio.rescan()


def _voice_names(systems: list[str]) -> list[str]:
    """The default comes first, and no voice comes twice."""
    pipers = voices.installed(data_folder())
    narrator = next((name for name in voices.CAST.values() if name in pipers), "")
    return [*[voices.NATURAL] * bool(narrator), *systems, *(name for name in pipers if name != narrator)]


def _kind_of(settings: Settings) -> object:
    return "narrated" if settings.narrated else settings.mode, settings.speaker
