"""The real Piper voices, in a real worker."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import psutil
import pytest

from playbyear.app.session.devices import NATURAL_UP_TO, style_of
from playbyear.audio.events import SoundNotice
from playbyear.audio.faults import SoundFault
from playbyear.audio.samples import RATE
from playbyear.audio.shaping import resampled
from playbyear.audio.speech.synthesiser import Synthesiser
from playbyear.dialogue.games.snowstorm.questions import four_tokens
from playbyear.dialogue.line import Character, Line
from playbyear.dialogue.settings import Settings
from playbyear.voice.ear.ear import hear_recording
from rigs.pulse import wait_until
from rigs.voices import recogniser

pytestmark = pytest.mark.device

WORDS = "Lena and Owen ran all the way around."


def started(style, events=None):
    synthesiser = Synthesiser(style, ([] if events is None else events).append)
    synthesiser.start()
    return closing(synthesiser)


def hertz(speech):
    """The median pitch of the loud frames."""
    frames = speech[: len(speech) // 2400 * 2400].reshape(-1, 2400)
    loud = frames[frames.std(axis=1) > speech.std() * 0.7]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 4800)) ** 2)
    return RATE / np.median(100 + likeness[:, 100:700].argmax(axis=1))


def worker():
    return next(each for each in psutil.Process().children() if "speech.worker" in " ".join(each.cmdline()))


@pytest.mark.parametrize(
    ("chosen", "natural"),
    [
        ({}, True),
        ({"rate": NATURAL_UP_TO + 1}, False),
        ({"rate": 500, "voice": "natural"}, True),
        ({"voice": "system"}, False),
        ({"voice": "British man"}, False),
        ({"voice": "John"}, True),
    ],
)
def test_it_is_the_default_unless_the_speed_is_high(natural_voice, chosen, natural):
    assert Synthesiser(style := style_of(Settings(**chosen)), print).is_natural(style) == natural


def test_it_says_the_words_and_loads_nothing_of_espeak(natural_voice):
    question = four_tokens()
    with started(style := style_of(Settings())) as synthesiser:
        speech = synthesiser.request("14.", style).result(60)
        assert not [each.path for each in worker().memory_maps() if "espeak" in each.path]
        assert worker().net_connections("inet") == []
    [hearing] = hear_recording(recogniser(), resampled(speech, RATE, 16_000), question.grammar.phrases)
    assert tuple(hearing.answers[0].words) == ("fourteen",)


@pytest.mark.parametrize("voice", ["natural", "system"])
def test_characters_differ_in_pitch_and_keep_their_own_pace(natural_voice, voice):
    deep, man, small = Character("", "man", -2, 0.85), Character("", "man", 3), Character("", "woman", 4)
    with started(style := style_of(Settings(voice=voice))) as synthesiser:
        said = {each: synthesiser.request(WORDS, style, each).result(60) for each in (deep, man, small)}
    assert 1.15 * hertz(said[deep]) < hertz(said[man]) < hertz(said[small]) / 1.15
    assert 1.03 < len(said[deep]) / len(said[man]) < 1.5


def test_a_likely_reply_is_ready_and_a_guess_gives_way_to_what_is_needed(natural_voice):
    events, slow = [], "and on " * 16
    with started(style := style_of(Settings()), events) as synthesiser:
        synthesiser.expect([[Line("Yes.")], [Line(slow)]], style)
        wait_until(lambda: synthesiser._guess and synthesiser._guess.text != "Yes.")
        assert synthesiser.request("Yes.", style).done()
        assert len(synthesiser.request("No.", style).result(60))
        assert len(synthesiser.request(slow.strip(), style).result(60)) > 3 * RATE
    assert events == []


def test_it_speaks_when_the_system_has_no_voice(natural_voice, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no eSpeak')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    events = []
    with started(style := replace(style_of(Settings()), system_first=True), events) as synthesiser:
        assert len(synthesiser.request("One.", style).result(60)) > 0.2 * RATE
    assert events == [SoundNotice(SoundFault.NO_SYSTEM_VOICE)]
