"""How lines are to sound."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Style:
    """`output` is headphones, loudspeakers or mono; `rate` is words a minute; volumes run from 0 to 100.

    An empty or unknown `voice` means the default one. `piper` is a Piper voice's .onnx file, which
    speaks instead of `voice` if it loads. `respellings` go from a word in lower case to how it is said.
    """

    output: str
    voice: str
    rate: int
    speech_volume: int
    cue_volume: int
    piper: Path | None = None
    respellings: Mapping[str, str] = field(default_factory=dict[str, str])
