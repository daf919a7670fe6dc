import json
import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr

from playbyear.app.cli.main import main
from playbyear.voice.samples import RATE, silence
from rigs.voices import spoken


def hear(capsys, *arguments):
    status = main(["hear", *map(str, arguments)])
    printed = capsys.readouterr()
    return status, [json.loads(line) for line in printed.out.splitlines()], printed.err.splitlines()


def record(path, *stretches, rate=RATE, channels=1, subtype=None):
    samples = soxr.resample(np.concatenate(stretches), RATE, rate)
    soundfile.write(path, np.tile(samples[:, None], channels), rate, subtype)
    return path


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 8_000, 1, "ULAW"),
        ("a.wav", 22_050, 1, "PCM_U8"),
        ("Zoë says.WAV", 44_100, 2, "PCM_16"),
        ("a.wav", 96_000, 6, "PCM_24"),
        ("a.wav", 48_000, 2, "FLOAT"),
        ("a.flac", 44_100, 2, "PCM_24"),
        ("a.ogg", 32_000, 2, "VORBIS"),
        ("a.ogg", 48_000, 1, "OPUS"),
        ("a.mp3", 44_100, 2, None),
        ("a.mp3", 16_000, 1, None),
    ],
)
def test_every_usual_format_gives_the_same_result(tmp_path, capsys, name, rate, channels, subtype):
    path = record(tmp_path / name, spoken("seven and twelve"), rate=rate, channels=channels, subtype=subtype)
    status, [line], errors = hear(capsys, path)
    assert (status, errors) == (0, [])
    assert line == {"file": str(path), "words": "seven and twelve", "verdict": "act", "tokens": [7, 12]}


@pytest.mark.parametrize(
    ("texts", "verdict", "tokens"),
    [
        (["seven seven"], "act", [7]),
        (["zero"], "ignore", []),
        (["no not", "seven"], "ignore", []),
        (["what was", "seven", "twelve"], "act", [12]),
        (["help"], "ignore", []),
        (["seven", "twelve", "seven"], "act", [7, 12]),
        (["seven", "twelve", "five", "six", "eleven"], "act", [7, 12, 5, 6]),
    ],
)
def test_words_keep_everything_and_tokens_only_what_would_flip(tmp_path, capsys, texts, verdict, tokens):
    path = record(tmp_path / "a.wav", *(np.concatenate([spoken(text), silence(1)]) for text in texts))
    _, [line], _ = hear(capsys, path)
    assert (line["words"], line["verdict"], line["tokens"]) == (" ".join(texts), verdict, tokens)


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3"])
def test_a_file_cut_in_its_header_gets_one_sentence_and_the_others_are_still_heard(tmp_path, capsys, suffix):
    whole = record(
        tmp_path / f"whole.{suffix}", spoken("seven"), silence(1), spoken("it is a lovely day") / 2
    )
    cut = tmp_path / f"cut.{suffix}"
    cut.write_bytes(whole.read_bytes()[:30])
    status, [line], [error] = hear(capsys, cut, whole)
    assert (status, line["tokens"]) == (1, [7])
    assert error == f"Cannot hear {cut}: {NO_RECORDING}."


NO_RECORDING = "it is empty or damaged, or is not a WAV, FLAC, Ogg, MP3, M4A or WebM recording"


def make_overlong(path):
    soundfile.write(path, np.zeros(8_000 * 601, np.int16), 8_000, format="FLAC")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "there is no such file"),
        (lambda path: path.mkdir(), "it is a folder"),
        (lambda path: os.mkfifo(path), "it is not an ordinary file"),
        (lambda path: path.touch(), NO_RECORDING),
        (lambda path: soundfile.write(path, np.zeros(0), RATE), NO_RECORDING),
        (lambda path: path.write_text("seven " * 100), NO_RECORDING),
        (lambda path: soundfile.write(path, np.zeros(999), 1), "it is longer than the limit of 10 minutes"),
        (make_overlong, "it is longer than the limit of 10 minutes"),
    ],
)
def test_a_file_that_cannot_be_heard_gets_its_cause(tmp_path, capsys, make, cause):
    make(path := tmp_path / "a.wav")
    assert hear(capsys, path) == (1, [], [f"Cannot hear {path}: {cause}."])


def test_a_wav_written_to_a_pipe_is_not_taken_for_a_cut_one(tmp_path, capsys):
    path = tmp_path / "piped.wav"
    path.write_bytes(
        subprocess.run(["espeak-ng", "--stdout", "seven"], capture_output=True, check=True).stdout
    )
    status, lines, _ = hear(capsys, path)
    assert (status, len(lines)) == (0, 1)


def test_samples_that_are_not_numbers_do_no_harm(tmp_path, capsys):
    samples = np.concatenate([[np.nan] * 9, silence(1), spoken("seven")])
    soundfile.write(path := tmp_path / "a.wav", samples, RATE, "FLOAT")
    assert hear(capsys, path)[1][0]["tokens"] == [7]


def test_libraries_print_nothing_and_a_wrong_model_gets_one_sentence(tmp_path):
    whole = record(tmp_path / "whole.mp3", spoken("it is a lovely day"))
    (cut := tmp_path / "cut.mp3").write_bytes(whole.read_bytes()[: whole.stat().st_size // 2])
    for arguments, wanted in (([cut], (0, 1, 0)), (["--model", tmp_path, whole], (1, 0, 1))):
        done = subprocess.run(
            [sys.executable, "-m", "playbyear", "hear", *arguments], capture_output=True, text=True
        )
        assert (done.returncode, len(done.stdout.splitlines()), len(done.stderr.splitlines())) == wanted
