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


def equaliser(spectra: NDArray[np.complex128]) -> NDArray[np.complex128]:
    """Undoes what all directions share: the loudspeaker, and an ear canal that the listener already has."""
    power = np.mean(np.abs(spectra) ** 2, axis=(0, 1))
    held = np.clip(FREQUENCIES, 150, 14_000)
    smooth = np.array([power[(f / 1.12 <= FREQUENCIES) & (f * 1.12 >= FREQUENCIES)].mean() for f in held])
    # Folding the cepstrum gives minimum phase, so the responses stay short.
    cepstrum = np.fft.irfft(-0.5 * np.log(smooth))
    cepstrum[1 : SIZE // 2] *= 2
    cepstrum[SIZE // 2 + 1 :] = 0
    return np.exp(np.fft.rfft(cepstrum))


def convert(sofa: Path) -> NDArray[np.float32]:
    spectra = np.fft.rfft(front_ring(sofa), SIZE)
    spectra *= equaliser(spectra)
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
