"""Reads a recording as the microphone would have given it."""

import io
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
import soxr
from av.container import InputContainer
from av.error import FFmpegError, InvalidDataError

from ..samples import RATE, Samples, decibels, mono

LONGEST_MINUTES = 10
RATES = range(4_000, 384_001)
MOST_CHANNELS = 32

_ONLY_THIS_FILE = {
    # FFmpeg also knows playlists, which would open other files and the network.
    "format_whitelist": "wav,w64,aiff,caf,au,nistsphere,voc,flac,ogg,mp3,aac,mov,matroska,amr,asf",
    "protocol_whitelist": "none",
}
_NO_RECORDING = "it is damaged, or is not a WAV, FLAC, Ogg, MP3, M4A or WebM recording"
_TOO_LONG = f"it is longer than the limit of {LONGEST_MINUTES} minutes"
_UNKNOWN_SIZE = 0x7F00_0000
"""Programs that write a WAV to a pipe cannot know its size, and put a number above this."""
_BLOCK = 1 << 16


class RecordingError(Exception):
    """Why a recording cannot be used, in words that finish a sentence."""


class _File(io.FileIO):
    def seek(self, offset: int, whence: int = 0, /) -> int:
        """A damaged header can ask for any place, and PyAV would print the error's traceback."""
        try:
            return super().seek(offset, whence)
        except OSError:
            return -1


def read_recording(path: Path) -> Samples:
    """Mono samples at 16 kHz. Raises `RecordingError`, or `OSError` if the file cannot be opened."""
    size = path.stat().st_size
    # Opening a pipe would wait for ever.
    if not path.is_file():
        raise RecordingError("it is a folder" if path.is_dir() else "it is not an ordinary file")
    if size == 0:
        raise RecordingError("it is empty")
    # FFmpeg gets no name, so it cannot take one for an address, and only the contents decide the format.
    with path.open("rb") as named, _File(named.fileno(), closefd=False) as file:
        try:
            with av.open(file, "r", container_options=_ONLY_THIS_FILE, metadata_errors="ignore") as container:
                mixed, first = _decode(container).T
        except (FFmpegError, ValueError) as error:
            raise RecordingError(_NO_RECORDING) from error
        if _ends_early(file, size):
            raise RecordingError("it is cut short")
    if len(mixed) == 0:
        raise RecordingError("it is empty")
    # Channels of opposite polarity cancel each other.
    samples = first if decibels(mixed) < decibels(first) - 10 else mixed
    return samples / max(1.0, float(np.abs(samples).max()))


def _decode(container: InputContainer) -> Samples:
    """Two columns at 16 kHz: all the channels mixed, and the first alone."""
    if not container.streams.audio:
        raise RecordingError("it has no sound")
    stream = container.streams.audio[0]
    if not stream.codec_context:
        raise RecordingError("it is in an unusual encoding")
    if stream.rate not in RATES:
        raise RecordingError(f"its sample rate is outside {RATES[0]:,} to {RATES[-1]:,} Hz")
    if stream.channels > MOST_CHANNELS:
        raise RecordingError(f"it has more than {MOST_CHANNELS} channels")
    if (stated := _stated_seconds(container)) > LONGEST_MINUTES * 60:
        raise RecordingError(_TOO_LONG)
    resampler = soxr.ResampleStream(stream.rate, RATE, 2, dtype="float32")
    parts: list[Samples] = []
    seconds = 0.0
    for block in _blocks(container):
        if (seconds := seconds + len(block) / stream.rate) > LONGEST_MINUTES * 60 + 0.2:
            raise RecordingError(_TOO_LONG)
        parts.append(resampler.resample_chunk(np.column_stack([mono(block), block[:, 0]])))
    if seconds < stated - 0.2:
        raise RecordingError("it is cut short or damaged")
    return np.concatenate([*parts, resampler.resample_chunk(np.zeros((0, 2), np.float32), last=True)])


def _blocks(container: InputContainer) -> Iterator[Samples]:
    """Block by block, so that many channels at a high rate never sit in memory."""
    floats = av.AudioResampler("flt", frame_size=_BLOCK)
    for frame in chain(_frames(container), [None]):
        for block in floats.resample(frame):
            samples = block.to_ndarray().astype(np.float32).reshape(block.samples, -1)
            yield np.nan_to_num(samples).clip(-1e6, 1e6)


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    stream = container.streams.audio[0]
    for packet in container.demux(stream):
        try:
            yield from packet.decode()
        except InvalidDataError as error:
            # Tags and padding stand among an MP3's frames.
            if container.format.name != "mp3":
                raise RecordingError("it is cut short or damaged") from error


def _stated_seconds(container: InputContainer) -> float:
    """The length that the header gives, or zero."""
    stream = container.streams.audio[0]
    if stream.duration and stream.time_base:
        seconds = float(stream.duration * stream.time_base)
        # These may have no header, and then FFmpeg guesses the length that would just fill the file.
        fills = seconds * (stream.bit_rate or 0) / 8 <= 1.01 * (container.size or 0)
        return 0 if container.format.name in ("mp3", "aac") and fills else seconds
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0


def _ends_early(file: BinaryIO, size: int) -> bool:
    """FFmpeg takes the length of a WAV or an Ogg from what is there, so it cannot tell if one is cut."""
    file.seek(0)
    start = file.read(8)
    if start.startswith(b"OggS"):
        file.seek(max(0, size - _BLOCK))
        page = file.read().rpartition(b"OggS")[2]
        return len(page) < 23 or len(page) < 23 + page[22] + sum(page[23 : 23 + page[22]])
    return start.startswith(b"RIFF") and size < int.from_bytes(start[4:], "little") < _UNKNOWN_SIZE
