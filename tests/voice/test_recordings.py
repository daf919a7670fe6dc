"""Recordings as phones, browsers and interrupted recorders leave them."""

import io
import os
import socket
import sys

import av
import numpy as np
import pytest
import soundfile

from playbyear.voice.device.recordings import RecordingError, read_recording
from playbyear.voice.samples import RATE, decibels

SECONDS = 3


def sound(rate=RATE):
    """Noise in the middle third misleads a guess at the length; a tone at the end shows that all was read."""
    noise = np.random.default_rng(1).normal(0, 0.1, rate)
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    return np.concatenate([np.zeros(rate), noise, tone]).astype(np.float32)


class Pipe(io.BytesIO):
    """A writer cannot go back to put the length in the header."""

    def seekable(self):
        return False


def encoded(container, codec, file=None, samples=None, rate=48_000, **options):
    file = file or io.BytesIO()
    with av.open(file, "w", container, options) as output:
        stream = output.add_stream(codec, rate, layout="mono")
        frame = av.AudioFrame.from_ndarray((sound(rate) if samples is None else samples)[None], "flt", "mono")
        frame.rate, frame.pts = rate, 0
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def written(samples, kind="WAV", **options):
    soundfile.write(file := io.BytesIO(), samples, RATE, format=kind, **options)
    return file.getvalue()


def headerless_mp3(samples):
    data = written(samples, "MP3", bitrate_mode="VARIABLE", compression_level=0.2)
    return data[data.index(data[:2], 40) :]


def unfinished_wav():
    data = written(sound())
    return data[:4] + bytes(4) + data[8:40] + bytes(4) + data[44:]


def tagged_wav():
    data, tag = written(sound()), b"LIST\x10\0\0\0INFOINAM\4\0\0\0Zo\xeb\0"
    return data[:4] + (len(data) + len(tag) - 8).to_bytes(4, "little") + data[8:36] + tag + data[36:]


WHOLE = {
    "m4a": lambda: encoded("ipod", "aac"),
    "raw aac": lambda: encoded("adts", "aac"),
    "webm": lambda: encoded("webm", "libopus"),
    "streamed webm": lambda: encoded("webm", "libopus", Pipe()),
    "flac in ogg": lambda: encoded("ogg", "flac"),
    "flac of unknown length": lambda: encoded("flac", "flac", Pipe()),
    "piped wav": lambda: encoded("wav", "pcm_s16le", Pipe()),
    "unfinished wav": unfinished_wav,
    "wav with a Windows-1252 tag": tagged_wav,
    "mp3 with no header": lambda: headerless_mp3(sound()),
    "mp3 with padding": lambda: written(sound(), "MP3") + bytes(3000),
    "opposite channels": lambda: written(np.column_stack([sound(), -sound()])),
    "only the second channel": lambda: written(np.column_stack([0 * sound(), sound()])),
    "32 channels": lambda: written(np.tile(sound()[:, None], 32)),
    **{kind: lambda kind=kind: written(sound(), kind) for kind in ("AIFF", "AU", "CAF", "RF64", "W64")},
}


@pytest.mark.parametrize("kind", WHOLE)
def test_it_is_read_whole_whatever_its_name(kind, tmp_path):
    (path := tmp_path / "a.raw").write_bytes(WHOLE[kind]())
    samples = read_recording(path)
    assert len(samples) / RATE == pytest.approx(SECONDS, abs=0.2)
    assert decibels(samples[-RATE // 2 :]) > -18


@pytest.mark.parametrize("kind", ["webm", "flac of unknown length", "AIFF", "piped wav"])
def test_a_cut_file_gives_what_is_there(kind, tmp_path):
    data = WHOLE[kind]()
    (path := tmp_path / "a").write_bytes(data[: len(data) * 6 // 10])
    assert 1 < len(read_recording(path)) / RATE < SECONDS - 0.2


def test_a_file_that_has_lost_its_index_is_refused(tmp_path):
    data = WHOLE["m4a"]()
    (path := tmp_path / "a").write_bytes(data[: len(data) * 6 // 10])
    with pytest.raises(RecordingError, match="damaged"):
        read_recording(path)


@pytest.mark.parametrize("kind", ["CAF", "RF64", "m4a", "webm"])
@pytest.mark.device
def test_a_damaged_header_is_read_or_refused_and_nothing_is_printed(kind, tmp_path, capfd):
    whole, refused = WHOLE[kind](), 0
    for at in range(0, 72, 4):
        (path := tmp_path / "a").write_bytes(whole[:at] + b"\x7f\0\0\x7f" + whole[at + 4 :])
        try:
            read_recording(path)
        except RecordingError:
            refused += 1
    assert refused
    assert capfd.readouterr().err == ""


def test_the_limit_holds_for_a_file_that_does_not_state_its_length(tmp_path):
    samples = np.zeros(8_000 * 601, np.float32)
    (path := tmp_path / "a").write_bytes(encoded("flac", "flac", Pipe(), samples, 8_000))
    with pytest.raises(RecordingError, match="limit of 10 minutes"):
        read_recording(path)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n{}\n#EXT-X-ENDLIST\n"),
        ("a.ffconcat", "ffconcat version 1.0\nfile '{}'\n"),
    ],
)
def test_a_playlist_opens_no_other_file_and_no_connection(name, text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.mp3").write_bytes(written(sound(), "MP3"))
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        for target in ("other.mp3", f"http://127.0.0.1:{server.getsockname()[1]}/other.mp3"):
            (tmp_path / name).write_text(text.format(target))
            with pytest.raises(RecordingError, match="not a WAV"):
                read_recording(tmp_path / name)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no colon in a name")
@pytest.mark.parametrize("name", ["concat:a|b", "pipe:0", "file:a.wav", "-", "%03d.png"])
def test_a_name_is_only_a_name(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_bytes(written(sound()))
    assert len(read_recording((tmp_path / name).relative_to(tmp_path))) == SECONDS * RATE


@pytest.mark.parametrize("kind", ["WAV", "FLAC", "OGG", "MP3", "AIFF"])
def test_a_plain_install_reads_the_first_releases_kinds(kind, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    (path := tmp_path / "a.raw").write_bytes(written(np.column_stack([sound(), sound()]), kind))
    samples = read_recording(path)
    assert len(samples) / RATE == pytest.approx(SECONDS, abs=0.2)
    assert decibels(samples[-RATE // 2 :]) > -18


def test_a_plain_install_says_how_to_read_a_phones_memo(tmp_path, monkeypatch):
    (path := tmp_path / "a").write_bytes(WHOLE["m4a"]())
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(RecordingError, match=r"-m pip install av$"):
        read_recording(path)
