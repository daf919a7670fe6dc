"""Real synthesis in a real worker."""

import subprocess
from contextlib import closing
from dataclasses import replace
from itertools import combinations

import numpy as np
import psutil
import pytest

from playbyear.audio.events import SoundNotice, VoiceBack, VoiceFailed
from playbyear.audio.faults import SoundFault
from playbyear.audio.samples import RATE
from playbyear.audio.speech.pronunciation import speakable
from playbyear.audio.speech.synthesiser import Synthesiser
from playbyear.audio.style import Style
from playbyear.dialogue.games.catalogue import RESPELLINGS
from rigs.pulse import wait_until
from support.ears import rising, sounding

pytestmark = pytest.mark.device

STYLE = Style("mono", "", 180, 70, 60)
SENTENCE = "Rudolph and Hermey move forward, but Bumble follows them and is nine steps from the cave."
RESTARTED = [VoiceFailed(SoundFault.VOICE_STOPPED), VoiceBack()]


@pytest.fixture
def events():
    return []


@pytest.fixture
def synthesiser(events):
    synthesiser = Synthesiser(STYLE, events.append)
    synthesiser.start()
    yield synthesiser
    synthesiser.close()


def spoken(synthesiser, text, **changes):
    return synthesiser.request(text, replace(STYLE, **changes)).result(60)


def seconds(synthesiser, text, **changes):
    return len(spoken(synthesiser, text, **changes)) / RATE


def workers():
    children = [child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE]
    return [child for child in children if any(part.endswith("speech.worker") for part in child.cmdline())]


def test_speech_has_no_silent_head_or_tail(synthesiser):
    speech = spoken(synthesiser, "Seven: Rudolph.")
    first, last = sounding(speech[:, None])
    assert first < 0.03
    assert len(speech) / RATE - last < 0.03


def test_every_rate_is_really_that_fast(synthesiser):
    rates = [80, 120, 180, 300, 420, 440, 460, 500, 600]
    real = [len(SENTENCE.split()) * 60 / seconds(synthesiser, SENTENCE, rate=rate) for rate in rates]
    assert rising(real)
    assert real == pytest.approx(rates, rel=0.2)
    assert real[-1] >= 600


def test_a_long_first_text_and_a_quick_run_of_others_all_come_whole(synthesiser, events):
    assert seconds(synthesiser, " ".join([SENTENCE] * 10)) > 9 * seconds(synthesiser, SENTENCE)
    lengths = [seconds(synthesiser, f"Token {number} shows Rudolph.") for number in range(20, 100)]
    assert min(lengths) > 0.6 * np.median(lengths)
    assert events == []


def test_the_voices_differ_and_an_unknown_one_is_the_first(synthesiser):
    voices = wait_until(lambda: synthesiser.voices)
    samples = [spoken(synthesiser, SENTENCE, voice=voice.upper())[:RATE] for voice in voices]
    assert 3 < len(voices) < 9
    assert all(np.corrcoef(one, other)[0, 1] < 0.9 for one, other in combinations(samples, 2))
    assert seconds(synthesiser, SENTENCE, voice="../nobody") == pytest.approx(
        seconds(synthesiser, SENTENCE), abs=0.03
    )


@pytest.mark.parametrize(
    ("name", "phonemes"), [("Bumparena", "b'Vmp 3r'i:n@"), ("Hermey's", "h'3:mm,i:z"), ("YUKON", "j'u:k0n")]
)
def test_the_games_names_are_pronounced_properly(name, phonemes):
    said = subprocess.check_output(
        ["espeak-ng", "-q", "-x", "-v", "en-us", speakable(name, RESPELLINGS)], text=True
    )
    assert said.strip() == phonemes


@pytest.mark.parametrize(
    "name",
    [
        "\x01400S Ana",
        "<rate speed='10'/>",
        "[[h@l'oU]]",
        "A\0na",
        "小明",
        "Даша",
        "نور",
        "🙂",
        "\ud800",
        "$(ls) -h",
    ],
)
def test_any_name_is_harmless_text(synthesiser, events, name):
    usual = seconds(synthesiser, "Say roll, please.")
    assert seconds(synthesiser, f"{name} says roll, please.") > usual
    assert seconds(synthesiser, "Say roll, please!") == pytest.approx(usual, rel=0.2)
    assert events == []


@pytest.mark.parametrize("text", [" ", "\x01", "<>", "..."])
def test_text_with_nothing_to_say_samples_no_time(synthesiser, events, text):
    assert seconds(synthesiser, text) == 0
    assert events == []


def test_a_killed_worker_is_replaced_before_it_is_needed(synthesiser, events):
    spoken(synthesiser, "One.")
    workers()[0].kill()
    wait_until(lambda: events == RESTARTED)
    assert seconds(synthesiser, "Two.") > 0.2


def test_a_hung_worker_is_replaced_and_the_line_still_spoken(synthesiser, events):
    spoken(synthesiser, "One.")
    [hung] = workers()
    hung.suspend()
    assert seconds(synthesiser, "Two.") > 0.2
    assert events == RESTARTED
    assert not hung.is_running()


def test_closing_ends_even_a_hung_worker(synthesiser, events):
    spoken(synthesiser, "One.")
    workers()[0].suspend()
    pending = synthesiser.request("Two.", STYLE)
    synthesiser.close()
    assert len(pending.result(30)) == 0
    assert workers() == []
    assert events == []


def test_a_broken_piper_voice_falls_back_to_the_system_and_is_told_once(synthesiser, events, tmp_path):
    for text in ("One.", "Two."):
        assert seconds(synthesiser, text, piper=tmp_path / "gone.onnx") > 0.2
    assert events == [SoundNotice(SoundFault.NO_NATURAL_VOICE)]


def test_the_worker_opens_no_file_for_writing_and_no_socket(synthesiser):
    spoken(synthesiser, SENTENCE)
    [worker] = workers()
    assert [file.path for file in worker.open_files() if file.mode != "r" and "memfd" not in file.path] == []
    assert worker.net_connections("inet") == []


def test_an_engine_that_crashes_on_every_line_is_given_up(events, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("def init(): return None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Synthesiser(STYLE, events.append)) as synthesiser:
        synthesiser.start()
        assert [seconds(synthesiser, f"Line {number}.") for number in range(5)] == [0] * 5
    assert events == [RESTARTED[0], VoiceFailed(SoundFault.NO_ENGINE)]


def test_an_engine_that_hangs_as_it_starts_is_told_and_given_up(events, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("import time; time.sleep(600)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr("playbyear.audio.speech.supervisor._START_PATIENCE", (0.2, 0.2))
    with closing(Synthesiser(STYLE, events.append)) as synthesiser:
        synthesiser.start()
        assert seconds(synthesiser, "One.") == 0
    assert events == [RESTARTED[0], VoiceFailed(SoundFault.NO_ENGINE)]
    assert workers() == []
