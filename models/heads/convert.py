"""Rebuilds kemar.npy from the MIT KEMAR measurements. Needs h5py; see README.md beside this file."""

import argparse
from pathlib import Path

import h5py
import numpy as np
import soxr
from numpy.typing import NDArray

RATE = 48_000
TAPS = 160
SIZE = 2048
AZIMUTHS = range(-90, 91, 5)
LEAST_DECIBELS_A_STEP = 0.5
FREQUENCIES = np.fft.rfftfreq(SIZE, 1 / RATE)


def front_ring(sofa: Path) -> NDArray[np.float64]:
    """Responses at ear height from far left to far right, as (azimuth, ear, sample) at our rate."""
    with h5py.File(sofa) as file:
        places = np.array(file["SourcePosition"])
        responses = np.array(file["Data.IR"])
        rate = float(np.array(file["Data.SamplingRate"])[0])
    # SOFA counts degrees anticlockwise, and we count them to the right.
    rows = [np.flatnonzero((places[:, 1] == 0) & np.isclose(places[:, 0], -a % 360))[0] for a in AZIMUTHS]
    return np.array([soxr.resample(responses[row].T, rate, RATE).T for row in rows])


def decibels(power: NDArray[np.float64]) -> NDArray[np.float64]:
    """A power spectrum smoothed over thirds of an octave, and held level where the measurements are poor."""
    held = np.clip(FREQUENCIES, 150, 14_000)
    bands = [(f / 1.12 <= FREQUENCIES) & (f * 1.12 >= FREQUENCIES) for f in held]
    return 10 * np.log10([power[band].mean() for band in bands])


def attenuator(cut: NDArray[np.float64]) -> NDArray[np.complex128]:
    """A filter that cuts so many decibels. Folding the cepstrum gives minimum phase, which keeps it short."""
    cepstrum = np.fft.irfft(-cut * np.log(10) / 20)
    cepstrum[1 : SIZE // 2] *= 2
    cepstrum[SIZE // 2 + 1 :] = 0
    return np.exp(np.fft.rfft(cepstrum))


def put_in_order(spectra: NDArray[np.complex128]) -> None:
    """Quietens the far ear wherever a step outwards would not widen the difference between the ears.

    Near 1 kHz a real head shades that ear more at 40 degrees than at 60, which would swap the outer lanes.
    """
    ahead = len(spectra) // 2
    for outwards, near, far in ((spectra[ahead + 1 :], 1, 0), (spectra[ahead - 1 :: -1], 0, 1)):
        wanted = np.zeros(len(FREQUENCIES))
        for ears in outwards:
            measured = decibels(np.abs(ears[near]) ** 2) - decibels(np.abs(ears[far]) ** 2)
            wanted = np.maximum(measured, wanted + LEAST_DECIBELS_A_STEP)
            ears[far] *= attenuator(wanted - measured)


def convert(sofa: Path) -> NDArray[np.float32]:
    spectra = np.fft.rfft(front_ring(sofa), SIZE)
    # What all directions share is the loudspeaker, and an ear canal that the listener already has.
    spectra *= attenuator(decibels(np.mean(np.abs(spectra) ** 2, axis=(0, 1))))
    put_in_order(spectra)
    # Every direction gets unit power over the octaves that speech and cues use.
    weights = ((FREQUENCIES > 200) & (FREQUENCIES < 4000)) / np.maximum(FREQUENCIES, 1)
    power = (np.abs(spectra) ** 2).sum(axis=1) @ weights / weights.sum()
    responses = np.fft.irfft(spectra / np.sqrt(power)[:, None, None])
    silent = 24
    fade = np.minimum(1, np.linspace(4, 0, TAPS))
    return (responses[:, :, silent : silent + TAPS] * fade).astype(np.float32)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sofa", type=Path)
    np.save(Path(__file__).with_name("kemar.npy"), convert(parser.parse_args().sofa))
