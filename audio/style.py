"""How lines are to sound."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Style:
    """`output` is headphones, loudspeakers or mono; `rate` is words a minute; volumes run from 0 to 100.

    `piper` is the .onnx file of the narrator's natural voice, and `cast` those for a character who is a
    "woman" or a "man". The system's `voice` speaks if they do not load, or if `system_first`; an empty or
    unknown one means its default. `respellings` go from a word in lower case to how that voice says it best.
    """

    output: str
    voice: str
    rate: int
    speech_volume: int
    cue_volume: int
    piper: Path | None = None
    respellings: Mapping[str, str] = field(default_factory=dict[str, str])
    cast: Mapping[str, Path] = field(default_factory=dict[str, Path])
    system_first: bool = False
    music_volume: int = 0
