"""What can go wrong with sound, and the sentence that says how to fix it on this platform."""

import sys
from enum import Enum

_PIP = f"{sys.executable} -m pip install"
_INSTALL_PORTAUDIO = (
    f"run {_PIP} --force-reinstall sounddevice"
    if sys.platform in ("win32", "darwin")
    else "run sudo apt install libportaudio2"
)
_INSTALL_VOICE = {
    "win32": "add an English voice under Speech in Settings",
    "darwin": "add an English voice under Spoken Content in System Settings",
}.get(sys.platform, "run sudo apt install espeak-ng")


class SoundFault(Enum):
    NO_PORTAUDIO = f"There is no sound because PortAudio is missing: {_INSTALL_PORTAUDIO}."
    NO_SPEAKERS = "No speakers work: plug in speakers or headphones, or check the computer's sound settings."
    SPEAKERS_STOPPED = "The speakers have stopped: check their plug and the computer's sound settings."
    UNKNOWN_SPEAKER = (
        "The speaker {name} is not there, so the usual one plays: plug it in, or choose another."
    )
    MONO_ONLY = (
        "These speakers refuse stereo, so sound is in mono: choose other speakers to hear left and right."
    )
    MIXER_FAILED = (
        "Some sound could not be made: run playbyear check, and if that fails install the game again."
    )
    NO_ENGINE = f"There is no voice because the speech engine does not start: {_INSTALL_VOICE}."
    VOICE_STOPPED = "The voice stopped and is being restarted: if that keeps happening, choose another voice."
    NO_SYSTEM_VOICE = f"The system voice does not start, so the natural voice speaks: {_INSTALL_VOICE}."
    NO_NATURAL_VOICE = (
        "The natural voice does not work, so the system voice speaks: run playbyear models install natural."
    )
    NATURAL_VOICE_MISSING = "The natural voice is not installed: run playbyear models install natural."

    def sentence(self, name: str = "") -> str:
        return self.value.replace("{name}", name)
