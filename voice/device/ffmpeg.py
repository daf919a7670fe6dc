"""Decodes nearly any recording with PyAV, which is an extra."""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import BinaryIO

import av
import numpy as np
from av.container import InputContainer
from av.error import FFmpegError, InvalidDataError

from ..samples import Samples

_ONLY_THIS_FILE = {
    # FFmpeg also knows playlists, which would open other files and the network.
    "format_whitelist": "wav,w64,aiff,caf,au,nistsphere,voc,flac,ogg,mp3,aac,mov,matroska,amr,asf",
    "protocol_whitelist": "none",
}


class _File(io.FileIO):
    def seek(self, offset: int, whence: int = 0, /) -> int:
        """A damaged header can ask for any place, and PyAV would print the error's traceback."""
        try:
            return super().seek(offset, whence)
        except OSError:
            return -1


def decoded(opened: BinaryIO) -> Iterator[tuple[Samples, int]]:
    """Blocks of (frames, channels), each with its rate. Raises ValueError."""
    # FFmpeg gets no name, so it cannot take one for an address, and only the contents decide the format.
    try:
        with (
            _File(opened.fileno(), closefd=False) as file,
            av.open(file, "r", container_options=_ONLY_THIS_FILE, metadata_errors="ignore") as container,
        ):
            for block in chain.from_iterable(map(av.AudioResampler("flt").resample, _frames(container))):
                yield block.to_ndarray().astype(np.float32).reshape(block.samples, -1), block.rate
    except (FFmpegError, LookupError) as error:
        raise ValueError from error


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    for packet in container.demux(container.streams.audio[0]):
        # Tags and padding stand among an MP3's frames, and a cut file ends in half a frame.
        with suppress(InvalidDataError):
            yield from packet.decode()
