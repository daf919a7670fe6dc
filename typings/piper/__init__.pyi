from collections.abc import Iterable

class SynthesisConfig:
    def __init__(self, *, length_scale: float | None = None) -> None: ...

class AudioChunk:
    audio_int16_bytes: bytes

class PiperConfig:
    sample_rate: int

class PiperVoice:
    config: PiperConfig
    @staticmethod
    def load(model_path: str) -> PiperVoice: ...
    def synthesize(self, text: str, syn_config: SynthesisConfig | None = None) -> Iterable[AudioChunk]: ...
