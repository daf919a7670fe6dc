"""`playbyear check`, through PortAudio and a private PulseAudio server."""

import shutil
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from playbyear.models.speech import BUNDLED
from playbyear.voice.device.level_check import level_fault
from playbyear.voice.faults import MicrophoneFault
from playbyear.voice.samples import RATE, silence
from rigs.pulse import Pulse, wait_until
from rigs.voices import spoken

pytestmark = pytest.mark.device


def check(pulse, home, answers=0, settings=""):
    """Runs the command for a player who says the first few words asked for. Gives its status and lines."""
    (home / "settings.toml").write_text(f"rate = 600\n{settings}")
    process = subprocess.Popen(
        [sys.executable, "-m", "playbyear", "check"],
        env=pulse.env | {"PLAYBYEAR_HOME": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    lines = []
    for line in process.stdout:
        lines.append(line.strip())
        if line.startswith("Say ") and (answers := answers - 1) >= 0:
            soundfile.write(word := home / "word.wav", np.pad(spoken(line[4:].strip()), RATE // 5), RATE)
            wait_until(lambda: "16000Hz" in pulse.pactl("list", "short", "source-outputs"), "the microphone")
            pulse.play(word)
    return process.wait(), lines


def test_the_model_that_understands_the_player_best_is_kept(tmp_path):
    shutil.copytree(BUNDLED, deaf := tmp_path / "models/deaf", copy_function=shutil.copyfile)
    words = deaf / "graph/words.txt"
    words.write_text(words.read_text().replace("\nseven ", "\nsieben ").replace("\nroll ", "\nwurf "))
    with Pulse() as pulse:
        speakers = pulse.record()
        status, lines = check(pulse, tmp_path, answers=3, settings='model = "deaf"\n')
        assert np.abs(speakers.stop()).max() > 0.05
    assert status == 0
    assert {
        "Voice: working.",
        "Whisper: working.",
        "Microphone: working.",
        "Microphone name: default",
    } <= set(lines)
    assert {"Model deaf understood 1 of 3 words.", "Model bundled understood 3 of 3 words."} <= set(lines)
    assert "deaf" not in (tmp_path / "settings.toml").read_text()


def test_it_ends_by_itself_when_the_microphone_is_silent(tmp_path):
    with Pulse() as pulse:
        status, lines = check(pulse, tmp_path)
    assert (status, lines[-1]) == (1, "Still to fix: microphone.")
    assert f"Microphone: failed. {MicrophoneFault.ONLY_ZEROS.sentence()}" in lines


def test_each_missing_part_is_named(tmp_path):
    with Pulse() as pulse:
        pulse.kill()
        status, lines = check(pulse, tmp_path, settings='model = "gone"\n')
    assert (status, lines[-1]) == (1, "Still to fix: speakers, model, microphone.")
    assert f"Microphone: failed. {MicrophoneFault.NO_MICROPHONE.sentence()}" in lines
    assert not any("ALSA" in line or "Expression" in line for line in lines)


@pytest.mark.parametrize(
    ("gain", "ceiling", "fault"),
    [
        (0, 1, MicrophoneFault.ONLY_ZEROS),
        (0.01, 1, MicrophoneFault.TOO_QUIET),
        (0.2, 1, None),
        (1, 1, None),
        (5, 1, MicrophoneFault.CLIPPING),
        (5, 0.5, MicrophoneFault.CLIPPING),
    ],
)
def test_silent_quiet_and_clipping_are_told_apart(gain, ceiling, fault):
    speech = np.concatenate([silence(0.5), spoken("seven") * gain, silence(0.5)])
    assert level_fault(speech.clip(-ceiling, ceiling)) == fault
