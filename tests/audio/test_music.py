from dataclasses import replace

import numpy as np
import pytest

from playbyear.audio.mixing.band import stretch
from playbyear.audio.mixing.mixer import Mixer
from playbyear.audio.samples import RATE, frames
from playbyear.audio.style import Style
from playbyear.dialogue import music
from playbyear.dialogue.line import Line, Music
from playbyear.dialogue.tones import Glide
from support.ears import decibels

STYLE = Style("mono", "", 180, 70, 60, music_volume=50)
HUM = Music("Hum", tuple((float(at), Glide((1.0,), (69,), 3, fade=(1, 1)), 1.0) for at in range(4)), 4)
PIECES = (music.MENU, music.SNOWSTORM, music.BUMPARENA)


def playing(piece=HUM, style=STYLE, lead=2.0):
    mixer = Mixer()
    mixer.accompany(Line(music=piece, lead=lead), style)
    return mixer


def level(mixer, skipped, seconds=1.0):
    mixer.skip(frames(skipped))
    return decibels(mixer.read(frames(seconds)))


@pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.name)
def test_a_piece_never_stops_and_is_the_same_however_it_is_cut(piece):
    first = frames(piece.seconds - 5)
    whole = stretch(piece, first, 10 * RATE, RATE)
    seconds = [stretch(piece, first + second * RATE, RATE, RATE) for second in range(10)]
    assert np.allclose(whole, np.concatenate(seconds), atol=1e-6)
    assert min(each.std() for each in seconds) > 0.05
    assert all(0 <= start < piece.seconds for start, _, _ in piece.notes)


def test_it_ducks_under_words_and_comes_back():
    plain, ducked = playing(lead=9), playing(lead=9)
    ducked.skip(frames(3))
    ducked.speak(np.zeros((2 * RATE, 2), np.float32), STYLE)
    assert level(ducked, 0.5) == pytest.approx(level(plain, 3.5) - 9, abs=0.5)
    assert level(ducked, 2) == pytest.approx(level(plain, 2), abs=0.1)


def test_it_rests_while_the_game_waits_and_comes_back_with_the_next_line():
    mixer = playing()
    mixer.skip(frames(2.5))
    assert not len(mixer.tail())
    assert not mixer.read(RATE).any()
    mixer.accompany(Line(lead=2), STYLE)
    assert level(mixer, 0.5) > -45


def test_it_has_its_own_volume_and_can_be_stopped():
    loud, usual = playing(style=replace(STYLE, music_volume=90)), playing(style=replace(STYLE, cue_volume=0))
    assert level(loud, 0.5) == pytest.approx(level(usual, 0.5) + 10, abs=0.1)
    assert not playing(style=replace(STYLE, music_volume=0)).read(RATE).any()
    usual.accompany(Line(music=music.SILENCE, lead=5), STYLE)
    assert usual.read(RATE).any()
    assert not usual.read(RATE).any()


def test_the_tail_begins_as_the_mix_would_and_ends_without_a_click():
    mixer = playing(music.SNOWSTORM)
    mixer.skip(RATE - 7)
    tail = mixer.tail()
    assert np.allclose(tail[:RATE], mixer.read(RATE), atol=1e-6)
    assert np.abs(tail[-10:]).max() < 1e-4
