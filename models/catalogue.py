"""The speech models and voices that can be installed by name."""

from dataclasses import dataclass

from .download import Download

_PIPER = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en"
_VOSK = ("https://alphacephei.com/vosk/models", "https://huggingface.co/rhasspy/vosk-models/resolve/main/en")
_VOSK_SMALL = Download(
    tuple(f"{site}/vosk-model-small-en-us-0.15.zip" for site in _VOSK),
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
)


@dataclass(frozen=True)
class Offer:
    """A speech model is one zip file; a voice is its network and that network's settings."""

    about: str
    megabytes: int
    downloads: tuple[Download, ...]


def _piper(name: str, network_sum: str, settings_sum: str) -> tuple[Download, ...]:
    address = f"{_PIPER}/{name.replace('-', '/')}/{name}.onnx"
    return Download((address,), network_sum), Download((f"{address}.json",), settings_sum)


MODELS = {"vosk-small": Offer("Vosk's small English model", 41, (_VOSK_SMALL,))}
VOICES = {
    "ljspeech": Offer(
        "an American woman's voice",
        64,
        _piper(
            "en_US-ljspeech-medium",
            "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
            "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        ),
    ),
    "john": Offer(
        "an American man's voice",
        64,
        _piper(
            "en_US-john-medium",
            "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
            "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
        ),
    ),
}
