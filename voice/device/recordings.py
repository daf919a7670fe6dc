"""Reads a recording as the microphone would have given it."""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

import av
import numpy as np
import soxr
from av.container import InputContainer
from av.error import FFmpegError, InvalidDataError

from ..samples import RATE, Samples, decibels, mono

LONGEST_MINUTES = 10

_ONLY_THIS_FILE = {
    # FFmpeg also knows playlists, which would open other files and the network.
    "format_whitelist": "wav,w64,aiff,caf,au,nistsphere,voc,flac,ogg,mp3,aac,mov,matroska,amr,asf",
    "protocol_whitelist": "none",
}
_NO_RECORDING = "it is empty or damaged, or is not a WAV, FLAC, Ogg, MP3, M4A or WebM recording"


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
    # Opening a pipe would wait for ever.
    if path.exists() and not path.is_file():
        raise RecordingError("it is a folder" if path.is_dir() else "it is not an ordinary file")
    # FFmpeg gets no name, so it cannot take one for an address, and only the contents decide the format.
    with path.open("rb") as named, _File(named.fileno(), closefd=False) as file:
        try:
            with av.open(file, "r", container_options=_ONLY_THIS_FILE, metadata_errors="ignore") as container:
                mixed, first = np.concatenate(list(_blocks(container))).T
        except (FFmpegError, ValueError, LookupError) as error:
            raise RecordingError(_NO_RECORDING) from error
    if not len(mixed):
        raise RecordingError(_NO_RECORDING)
    # Channels of opposite polarity cancel each other.
    samples = first if decibels(mixed) < decibels(first) - 10 else mixed
    return samples / max(1.0, float(np.abs(samples).max()))


def _blocks(container: InputContainer) -> Iterator[Samples]:
    """Two columns at 16 kHz: all the channels mixed, and the first alone."""
    floats, resampler, seconds = av.AudioResampler("flt"), None, 0.0
    for block in chain.from_iterable(map(floats.resample, _frames(container))):
        if (seconds := seconds + block.samples / block.rate) > LONGEST_MINUTES * 60 + 0.2:
            raise RecordingError(f"it is longer than the limit of {LONGEST_MINUTES} minutes")
        channels = np.nan_to_num(block.to_ndarray().astype(np.float32).reshape(block.samples, -1))
        resampler = resampler or soxr.ResampleStream(block.rate, RATE, 2, dtype="float32")
        yield resampler.resample_chunk(np.column_stack([mono(channels), channels[:, 0]]).clip(-1e6, 1e6))
    if resampler:
        yield resampler.resample_chunk(np.zeros((0, 2), np.float32), last=True)


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    for packet in container.demux(container.streams.audio[0]):
        # Tags and padding stand among an MP3's frames, and a cut file ends in half a frame.
        with suppress(InvalidDataError):
            yield from packet.decode()
