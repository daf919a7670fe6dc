"""Runs one of Piper's voice files on onnxruntime, within the speech worker."""

import io
import json
import wave
from pathlib import Path

import numpy as np
import onnxruntime

from .halves import cut

_NATURAL_RATE = 172
# Less chance in the sound and in the rhythm than Piper's own defaults, which slur a word now and then.
_NOISE, _RHYTHM_NOISE = 0.5, 0.3
# In frames of 12 ms: how many are decoded at once, and how many more on each side hide the joins.
_CHUNK, _MARGIN = 40, 8


class PiperVoice:
    """`encoder` and `decoder` are scratch files, which are not needed afterwards."""

    def __init__(self, file: Path, encoder: Path, decoder: Path) -> None:
        about = json.loads(Path(f"{file}.json").read_bytes())
        self._ids: dict[str, list[int]] = about["phoneme_id_map"]
        self._sample_rate: int = about["audio"]["sample_rate"]
        self._speaker = {"sid": np.zeros(1, np.int64)} if about["num_speakers"] > 1 else {}
        self._passed = cut(file, encoder, decoder)
        self._encoder, self._decoder = _session(encoder), _session(decoder)

    def spoken(self, phonemes: str, rate: int, options: onnxruntime.RunOptions) -> bytes:
        """A WAV file. Setting `terminate` in the options makes this raise."""
        ids = self._ids
        signs = [each for sign in f"^{phonemes}" if sign in ids for each in ids[sign] + ids["_"]] + ids["$"]
        inputs = {
            "input": np.array([signs], np.int64),
            "input_lengths": np.array([len(signs)], np.int64),
            "scales": np.array([_NOISE, _NATURAL_RATE / rate, _RHYTHM_NOISE], np.float32),
        }
        frames, *others = self._encoder.run(None, inputs | self._speaker, options)
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, self._sample_rate, 0, "NONE", ""))
            for start in range(0, frames.shape[2], _CHUNK):
                before = min(start, _MARGIN)
                chunk = frames[:, :, start - before : start + _CHUNK + _MARGIN]
                feed = dict(zip(self._passed, (chunk, *others), strict=True))
                samples = self._decoder.run(None, feed, options)[0].reshape(chunk.shape[2], -1)
                wav.writeframes((samples[before:][:_CHUNK].clip(-1, 1) * 32767).astype(np.int16).tobytes())
        return file.getvalue()


def _session(file: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # One core is left for the sound and the ear. Optimising doubles the loading and gains nothing.
    options.intra_op_num_threads, options.enable_cpu_mem_arena, options.enable_mem_pattern = 1, False, False
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(str(file), options)
