import io
import unicodedata

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from pyttsx3.voice import Voice

from playbyear.audio.samples import RATE
from playbyear.audio.speech.decoding import decoded
from playbyear.audio.speech.pronunciation import speakable
from playbyear.audio.speech.worker import english
from support.ears import strongest_hertz


def sound_file(samples, form="WAV", subtype="PCM_16"):
    file = io.BytesIO()
    soundfile.write(file, samples, 22_050, subtype, format=form)
    return file.getvalue()


TONE = np.pad(0.5 * np.sin(2 * np.pi * 220 * np.arange(22_050) / 22_050), 9000)


@pytest.mark.parametrize("subtype", ["PCM_16", "FLOAT"])
def test_aiff_decodes_just_as_wav_does(subtype):
    speech = decoded(sound_file(TONE, "AIFF", subtype))
    assert np.allclose(speech, decoded(sound_file(TONE)), atol=1e-3)
    assert len(speech) / RATE == pytest.approx(1, abs=0.03)


def test_hurried_speech_keeps_its_pitch():
    speech = decoded(sound_file(TONE), speed=2.5)
    assert len(speech) / RATE == pytest.approx(0.4, abs=0.03)
    assert strongest_hertz(speech[:, None]) == pytest.approx(220, abs=3)


@pytest.mark.parametrize("samples", [np.zeros(0), np.zeros(500)])
def test_a_silent_file_is_no_speech(samples):
    assert len(decoded(sound_file(samples))) == 0


@pytest.mark.parametrize("file", [b"", b"RIFF", b"not a sound at all" * 9])
def test_anything_else_is_refused(file):
    with pytest.raises(ValueError, match="not a sound file"):
        decoded(file)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(st.characters() | st.sampled_from("<>[]\\＜［\x01\ud800")))
def test_no_text_keeps_markup_or_control_characters(text):
    safe = speakable(text, {})
    assert not set(safe) & set("<>[]\\")
    assert not any(unicodedata.category(character).startswith("C") for character in safe)
    safe.encode()


def test_names_and_punctuation_are_kept():
    assert speakable("Zoë's turn, 小明: lane 4?", {}) == "Zoë's turn, 小明: lane 4?"


def test_a_short_list_of_english_voices_starts_with_the_players_own():
    voices = [
        Voice("com.apple.speech.synthesis.voice.Bubbles", "Bubbles", ["en_US"]),
        Voice("fr", "Thomas", ["fr_FR"]),
        Voice("david", "Microsoft David Desktop - English (United States)", []),
        *(Voice(f"us{n}", f"Voice {n // 2}", ["en_US"]) for n in range(20)),
        Voice("daniel", "Daniel", ["en_GB"]),
    ]
    assert list(english(voices, "daniel")) == [
        "Daniel",
        "Microsoft David Desktop",
        *(f"Voice {n}" for n in range(6)),
    ]
