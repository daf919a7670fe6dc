"""What can go wrong with listening, and the sentence that says how to fix it on this platform."""

import sys
from enum import Enum

_PORTAUDIO = (
    "sudo apt install libportaudio2"
    if sys.platform == "linux"
    else f"{sys.executable} -m pip install --force-reinstall sounddevice"
)
_UNMUTE = {
    "darwin": "unmute it, and allow this terminal under Microphone in Privacy and Security settings",
    "win32": "unmute it, and allow desktop apps under Microphone in Privacy settings",
}.get(sys.platform, "unmute it in the computer's sound settings")
_RECONNECT = "check its plug and the computer's sound settings"


class MicrophoneFault(Enum):
    NO_PORTAUDIO = f"I cannot listen because PortAudio is missing: run {_PORTAUDIO}."
    NO_MICROPHONE = "No microphone works: plug one in, and close any other program that is using it."
    UNKNOWN_MICROPHONE = (
        "The microphone {detail} is not there: plug it in, or choose one that playbyear check lists."
    )
    STOPPED = f"The microphone has stopped: {_RECONNECT}."
    REPLACED = f"The microphone has gone, and I hear only the speakers: {_RECONNECT}."
    MUTED = f"The microphone has gone silent: {_UNMUTE}."
    SILENT = f"The microphone is silent so far: if I do not hear you, {_UNMUTE}."
    ONLY_ZEROS = f"The microphone gives only silence: {_UNMUTE}."
    CLIPPING = "The microphone is clipping: turn its input volume down, or move further from it."
    TOO_QUIET = "The microphone is too quiet: turn its input volume up, or move closer to it."
    BAD_MODEL = "{detail}"
    RECOGNITION_FAILED = "Speech recognition has failed: run playbyear check to find out why."

    def sentence(self, detail: str = "") -> str:
        """`detail` is an unknown microphone's name, or the sentence that says what is wrong with a model."""
        return self.value.replace("{detail}", detail)
