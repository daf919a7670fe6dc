import os
import subprocess
import sys

import pytest
import soundfile

from playbyear.app.errors import Problem
from playbyear.app.storage.files import replacing
from playbyear.audio.events import SoundError
from playbyear.audio.mixing.wav import write_wav
from playbyear.audio.samples import frames
from playbyear.audio.style import Style
from playbyear.dialogue import sounds
from playbyear.dialogue.games.snowstorm import sounds as snowstorm_sounds
from playbyear.dialogue.line import Cue, Line, cued
from support.ears import level_difference

STYLE = Style("headphones", "", 180, 70, 60)


def record(lines, path):
    with replacing(path) as file:
        return write_wav(lines, STYLE, file)


def test_lines_are_written_in_order_and_the_last_cue_rings_out(tmp_path):
    path = tmp_path / "a gáme.wav"
    lines = [cued(snowstorm_sounds.YUKON, "Two: Yukon.", -60), Line(cues=(Cue(sounds.WIN, azimuth=60),))]
    seconds = record(lines, path)
    stereo, rate = soundfile.read(path)

    assert seconds == len(stereo) / rate
    assert level_difference(stereo[: -frames(1.2)]) < -5
    assert level_difference(stereo[-frames(1) :]) > 5
    assert list(tmp_path.iterdir()) == [path]


def test_no_lines_make_an_empty_file(tmp_path):
    assert record([], tmp_path / "empty.wav") == 0
    assert soundfile.info(tmp_path / "empty.wav").frames == 0


@pytest.mark.parametrize(("name", "cause"), [("", "is a folder"), ("no/such.wav", "no such file")])
def test_a_bad_path_gets_one_sentence(tmp_path, name, cause):
    with pytest.raises(Problem, match=cause):
        record([Line("Hello.")], tmp_path / name)


def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Problem, match="not an ordinary file"):
        record([], tmp_path / "pipe")


def test_without_a_speech_engine_the_old_file_is_kept(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no eSpeak')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    path = tmp_path / "game.wav"
    path.write_text("old")
    with pytest.raises(SoundError, match="espeak-ng"):
        record([Line("Hello.")], path)
    assert path.read_text() == "old"
    assert [*tmp_path.glob("game*"), *tmp_path.glob(".*")] == [path]


@pytest.mark.parametrize(
    ("module", "unneeded"), [("mixing.wav", "sounddevice"), ("events", "numpy"), ("style", "numpy")]
)
def test_light_modules_stay_light(module, unneeded):
    code = f"import sys, playbyear.audio.{module}; print({unneeded!r} in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
