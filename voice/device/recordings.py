"""Reads a recording as the microphone would have given it."""

import re
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from ..samples import RATE, Samples, mono

LONGEST_MINUTES = 10
RATES = range(4_000, 384_001)
MOST_CHANNELS = 32

_BLOCK = 1 << 16
# libsndfile reads what is left of a cut file without complaint, and says so only in its log.
_SHORT_CHUNK = re.compile(r"(?:data|SSND) : (\d+) \(should be (\d+)\)")
_CUT_OGG = re.compile(r"lacks an end-of-stream bit\.\nOgg ?: Junk")
_UNKNOWN_SIZE = 0x7F00_0000
"""Programs that write to a pipe cannot know the size, and put a number above this."""


class RecordingError(Exception):
    """Why a recording cannot be used, in words that finish a sentence."""


def read_recording(path: Path) -> Samples:
    """Mono samples at 16 kHz. Raises `RecordingError`, or `OSError` if the file cannot be opened."""
    size = path.stat().st_size
    # Opening a pipe would wait for ever.
    if not path.is_file():
        raise RecordingError("it is a folder" if path.is_dir() else "it is not an ordinary file")
    if size == 0:
        raise RecordingError("it is empty")
    with path.open("rb", buffering=0) as file:
        samples = _decode(file)
    if len(samples) == 0:
        raise RecordingError("it is empty")
    return samples / max(1.0, float(np.abs(samples).max()))


def _decode(file: BinaryIO) -> Samples:
    start = file.read(_BLOCK)
    file.seek(0)
    try:
        # By descriptor, so that the contents decide the format and a name ending in .raw does not.
        sound = soundfile.SoundFile(file.fileno(), closefd=False)
    except soundfile.LibsndfileError as error:
        if start.startswith((b"RIFF", b"fLaC", b"OggS", b"ID3", b"\xff\xfb", b"\xff\xf3")):
            raise RecordingError("it is cut short, damaged or in an unusual encoding") from error
        raise RecordingError("it is not a WAV, FLAC, Ogg or MP3 recording") from error
    with sound:
        _check_header(sound)
        try:
            samples = _read(sound)
        except soundfile.LibsndfileError as error:
            raise RecordingError("it is cut short or damaged") from error
        # Only an MP3 with one of these tags states its length; for the others it is a guess.
        states_length = sound.format != "MP3" or b"Xing" in start or b"Info" in start
        if states_length and len(samples) / RATE < sound.frames / sound.samplerate - 0.06:
            raise RecordingError("it is cut short")
        return samples


def _check_header(sound: soundfile.SoundFile) -> None:
    if sound.samplerate not in RATES:
        raise RecordingError(f"its sample rate is outside {RATES[0]:,} to {RATES[-1]:,} Hz")
    if sound.channels > MOST_CHANNELS:
        raise RecordingError(f"it has more than {MOST_CHANNELS} channels")
    chunk = _SHORT_CHUNK.search(sound.extra_info)
    if (chunk and int(chunk[2]) < int(chunk[1]) < _UNKNOWN_SIZE) or _CUT_OGG.search(sound.extra_info):
        raise RecordingError("it is cut short")
    if sound.frames > LONGEST_MINUTES * 60 * sound.samplerate:
        raise RecordingError(f"it is longer than the limit of {LONGEST_MINUTES} minutes")


def _read(sound: soundfile.SoundFile) -> Samples:
    """Block by block, so that many channels at a high rate never sit in memory."""
    resampler = soxr.ResampleStream(sound.samplerate, RATE, 1, dtype="float32")
    blocks: list[Samples] = []
    while True:
        block = np.nan_to_num(sound.read(_BLOCK, dtype="float32", always_2d=True)).clip(-1e6, 1e6)
        last = len(block) < _BLOCK
        blocks.append(resampler.resample_chunk(mono(block), last=last))
        if last:
            return np.concatenate(blocks)
