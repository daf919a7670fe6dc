"""Guesses the sounds of a spelling that no dictionary has, with g2pE's small recurrent network."""

from functools import cache
from importlib.resources.abc import Traversable

import numpy as np
from numpy.typing import NDArray

_VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW"
_OTHERS = "B CH D DH F G HH JH K L M N NG P R S SH T TH UW V W Y Z ZH"
_PHONES = sorted([*(vowel + stress for vowel in _VOWELS.split() for stress in "012"), *_OTHERS.split()])
# The network's own signs come before its letters and its phones.
_END_OF_WORD, _FIRST_LETTER = 2, 3
_START, _FIRST_PHONE = 2, 4
_LONGEST = 16

_Vector = NDArray[np.float32]


@cache
def _weights(file: Traversable) -> dict[str, _Vector]:
    with file.open("rb") as opened:
        return {name: array.astype(np.float32) for name, array in np.load(opened).items()}


def guessed(letters: str, file: Traversable) -> tuple[str, ...]:
    """`letters` run from a to z."""
    if len(letters) > _LONGEST:
        return guessed(letters[: len(letters) // 2], file) + guessed(letters[len(letters) // 2 :], file)
    weights = _weights(file)

    def step(half: str, sign: int, state: _Vector) -> _Vector:
        new = (weights[f"{half}_w_ih"] @ weights[f"{half}_emb"][sign] + weights[f"{half}_b_ih"]).reshape(
            3, -1
        )
        old = (weights[f"{half}_w_hh"] @ state + weights[f"{half}_b_hh"]).reshape(3, -1)
        reset, keep = (1 + np.tanh((new[:2] + old[:2]) / 2)) / 2
        return (1 - keep) * np.tanh(new[2] + reset * old[2]) + keep * state

    state = np.zeros(weights["enc_w_hh"].shape[1], np.float32)
    for sign in (*(ord(letter) - ord("a") + _FIRST_LETTER for letter in letters), _END_OF_WORD):
        state = step("enc", sign, state)
    sign, phones = _START, list[str]()
    while len(phones) < len(letters) + 4:
        state = step("dec", sign, state)
        if (sign := int((weights["fc_w"] @ state + weights["fc_b"]).argmax())) < _FIRST_PHONE:
            break
        phones.append(_PHONES[sign - _FIRST_PHONE])
    return tuple(phones) or ("AH0",)
