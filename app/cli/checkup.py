"""The tests behind `playbyear check`. Each result is printed and spoken."""

import time
from contextlib import closing, suppress
from dataclasses import replace

from ...audio.faults import SoundFault
from ...dialogue.engine.speech_input import SpeechInput
from ...dialogue.engine.verdict import Verdict
from ...dialogue.games.snowstorm.questions import four_tokens
from ...dialogue.line import WIDEST, Line
from ...models import speech
from ...models.problem import ModelProblem
from ...portaudio import devices
from ...voice.device.level_check import MicrophoneError, bursts_in, level_fault, record_clip
from ...voice.ear.ear import hear_recording
from ...voice.ear.recogniser import ModelError, Recogniser
from ...voice.samples import Samples
from ..errors import Problem
from ..storage.files import data_folder
from ..storage.settings_file import SettingsFile
from ..text import plain
from .announcer import Announcer

WORDS = ("seven", "roll", "twelve", "three", "fifteen", "undo")
FEWEST_WORDS = 3
"""With fewer, one lucky word could choose the model."""
ECHO_SECONDS = 0.25
NOBODY = "Microphone: working, but I heard nobody. If you spoke, turn its input volume up."
_VOICE_FAULTS = (
    SoundFault.NO_ENGINE,
    SoundFault.NO_SYSTEM_VOICE,
    SoundFault.VOICE_STOPPED,
    SoundFault.NO_NATURAL_VOICE,
)


def device_lines() -> list[str]:
    """One line for each name that the `speaker` and `microphone` settings take."""
    try:
        speakers, microphones = devices.numbers("output"), devices.numbers("input")
    except devices.NoPortAudioError as error:
        raise Problem(SoundFault.NO_PORTAUDIO.sentence()) from error
    except Exception as error:  # PortAudioError, which even importing sounddevice can raise.
        raise Problem(SoundFault.NO_SPEAKERS.sentence()) from error
    lines = [f"Speaker name: {name}" for name in speakers] + [
        f"Microphone name: {name}" for name in microphones
    ]
    return [plain(line) for line in lines] or ["No speaker or microphone was found."]


class Checkup:
    def __init__(self) -> None:
        self._file = SettingsFile()
        self._settings, self._complaints = self._file.load()
        self._announcer = Announcer(self._settings)
        self._failed: list[str] = []

    def run(self) -> bool:
        """Whether everything passed."""
        self._check_sound()
        for complaint in self._complaints:
            self._fail("Settings", complaint)
        recognisers = self._check_models()
        clips = self._check_microphone()
        if clips and recognisers:
            self._score(recognisers, clips)
        with suppress(Problem):  # The speakers' check has said why.
            print(*device_lines(), sep="\n")
        failed = ", ".join(dict.fromkeys(self._failed)).lower()
        self._announcer.tell(f"Still to fix: {failed}." if failed else "Nothing needs fixing.")
        return not failed

    def close(self) -> None:
        self._announcer.close()

    def _fail(self, part: str, sentence: str) -> None:
        self._failed.append(part)
        self._announcer.tell(f"{part}: failed. {sentence}")

    def _check_sound(self) -> None:
        announcer = self._announcer
        announcer.play(Line("Left.", azimuth=-WIDEST))
        announcer.play(Line("Right.", azimuth=WIDEST, lead=0.3))
        for event in dict.fromkeys(announcer.faults):
            self._fail("Voice" if event.fault in _VOICE_FAULTS else "Speakers", event.sentence)
        if "Speakers" not in self._failed:
            announcer.tell("Speakers: working. If you heard nothing, turn the volume up.")
        if "Voice" not in self._failed:
            announcer.tell("Voice: working.")

    def _check_models(self) -> dict[str, Recogniser]:
        """Each Vosk model that works, by its name in the settings. The one in use is first.

        They listen without Whisper, which would hide the differences between them.
        """
        recognisers: dict[str, Recogniser] = {}
        for name in dict.fromkeys((self._settings.model or "bundled", *speech.installed(data_folder()))):
            try:
                recognisers[name] = Recogniser(speech.find(name, data_folder()), whisper=None)
                self._announcer.tell(f"Model {name}: working.")
            except (ModelProblem, ModelError) as error:
                self._fail("Model", str(error))
        self._check_whisper()
        return recognisers

    def _check_whisper(self) -> None:
        with suppress(ModelError), closing(Recogniser(speech.BUNDLED)) as both:
            if both.wait_for_whisper():
                self._announcer.tell("Whisper: working.")
                return
        self._fail("Whisper", "The second recogniser is missing or damaged: install the game again.")

    def _check_microphone(self) -> dict[str, Samples]:
        """What the player said for each word, up to the first that they left unsaid."""
        try:
            clips = self._record()
        except MicrophoneError as error:
            self._fail("Microphone", str(error))
            return {}
        said = {word: clip for word, clip in clips.items() if bursts_in(clip)}
        # Once anything was said, a clip with nothing in it tells nothing about the level.
        faults = [level_fault(clip) for clip in (said or clips).values()]
        if fault := max(faults, key=faults.count):
            self._fail("Microphone", fault.sentence())
        else:
            self._announcer.tell("Microphone: working." if said else NOBODY)
        return said

    def _record(self) -> dict[str, Samples]:
        clips: dict[str, Samples] = {}
        self._announcer.tell(f"Now the microphone, with {len(WORDS)} words.")
        for word in WORDS:
            self._announcer.tell(f"Say {word}.")
            time.sleep(ECHO_SECONDS)
            clips[word] = record_clip(self._settings.microphone)
            if not bursts_in(clips[word]):
                break
        return clips

    def _score(self, recognisers: dict[str, Recogniser], clips: dict[str, Samples]) -> None:
        scores: dict[str, int] = {}
        for name, recogniser in recognisers.items():
            scores[name] = sum(_understands(recogniser, word, clip) for word, clip in clips.items())
            self._announcer.tell(f"Model {name} understood {scores[name]} of {len(clips)} words.")
        best = max(scores, key=scores.__getitem__)
        if len(clips) < FEWEST_WORDS or not scores[best] or best == (self._settings.model or "bundled"):
            return
        try:
            self._file.save(replace(self._settings, model="" if best == "bundled" else best))
            self._announcer.tell(f"Model {best} suits your voice best, and is now in use.")
        except Problem as problem:
            self._fail("Settings", str(problem))


def _understands(recogniser: Recogniser, word: str, clip: Samples) -> bool:
    question, speech = four_tokens(), SpeechInput()
    hearings = hear_recording(recogniser, clip, question.grammar.phrases, question.takes)
    decisions = (speech.decide(hearing, question, hearing.ended) for hearing in hearings)
    return [each.meaning for each in decisions if each.verdict is Verdict.ACT] == [
        question.grammar.meaning([word])
    ]
