"""Reads a recording as the microphone would have given it."""

import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from ..samples import RATE, Samples, decibels, mono

LONGEST_MINUTES = 10

_BLOCK = 1 << 14
_NO_RECORDING = "it is empty or damaged, or is not a WAV, FLAC, Ogg, MP3, M4A or WebM recording"
_NEEDS_AV = (
    "it is empty or damaged, or is not an ordinary WAV, FLAC, Ogg or MP3 recording. "
    f"For other kinds, such as a phone's memo, run {sys.executable} -m pip install av"
)


class RecordingError(Exception):
    """Why a recording cannot be used, in words that finish a sentence."""


def read_recording(path: Path) -> Samples:
    """Mono samples at 16 kHz. Raises `RecordingError`, or `OSError` if the file cannot be opened."""
    # Opening a pipe would wait for ever.
    if path.exists() and not path.is_file():
        raise RecordingError("it is a folder" if path.is_dir() else "it is not an ordinary file")
    if find_spec("av"):
        from .ffmpeg import decoded

        refusal = _NO_RECORDING
    else:
        decoded, refusal = _decoded_without_av, _NEEDS_AV
    with path.open("rb", buffering=0) as file:
        try:
            mixed, first = np.concatenate(list(_resampled(decoded(file)))).T
        except (ValueError, soundfile.SoundFileError) as error:
            raise RecordingError(refusal) from error
    if not len(mixed):
        raise RecordingError(refusal)
    # Channels of opposite polarity cancel each other.
    samples = first if decibels(mixed) < decibels(first) - 10 else mixed
    return samples / max(1.0, float(np.abs(samples).max()))


def _decoded_without_av(opened: BinaryIO) -> Iterator[tuple[Samples, int]]:
    # By descriptor, so that the contents decide the format and a name ending in .raw does not.
    with soundfile.SoundFile(opened.fileno(), closefd=False) as sound:
        while len(block := sound.read(_BLOCK, dtype="float32", always_2d=True)):
            yield block, sound.samplerate


def _resampled(blocks: Iterable[tuple[Samples, int]]) -> Iterator[Samples]:
    """Two columns at 16 kHz: all the channels mixed, and the first alone."""
    resampler, seconds = None, 0.0
    for block, rate in blocks:
        if (seconds := seconds + len(block) / rate) > LONGEST_MINUTES * 60 + 0.2:
            raise RecordingError(f"it is longer than the limit of {LONGEST_MINUTES} minutes")
        channels = np.nan_to_num(block)
        resampler = resampler or soxr.ResampleStream(rate, RATE, 2, dtype="float32")
        yield resampler.resample_chunk(np.column_stack([mono(channels), channels[:, 0]]).clip(-1e6, 1e6))
    if resampler:
        yield resampler.resample_chunk(np.zeros((0, 2), np.float32), last=True)
