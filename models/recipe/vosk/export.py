"""Writes a trained network and a vocabulary as a Vosk model folder."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

import torch
from torch import Tensor

from ..common import kaldi
from ..common.arrays import Doubles
from ..common.features import BANDS, FLOOR, KALDI_OPTIONS
from . import graph
from .network import CENTRE, FRAMES_SEEN, OUTPUTS, SPREAD, STEPS_SEEN, STRIDE, WIDTH, Layer, Network

DECODER_OPTIONS = f"""\
--min-active=50
--max-active=500
--beam=15
--lattice-beam=7
--acoustic-scale=1.0
--frame-subsampling-factor={STRIDE}
--frames-per-chunk=39
--endpoint.silence-phones=1
--endpoint.rule2.min-trailing-silence=0.6
--endpoint.rule3.min-trailing-silence=0.8
--endpoint.rule4.min-trailing-silence=1.0
"""


def export(network: Network, bigram: Doubles, words: Sequence[str], model: Path) -> None:
    for part in ("am", "conf"):
        (model / part).mkdir(parents=True, exist_ok=True)
    (model / "conf/fbank.conf").write_text(KALDI_OPTIONS)
    (model / "conf/model.conf").write_text(DECODER_OPTIONS)
    graph.write(words, bigram, model / "graph")
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "topology").write_text(kaldi.topology((range(1, OUTPUTS + 1), [{0: 0.5, 1: 0.5}])))
        (folder / "network.config").write_text(_Config(folder).of(network))
        kaldi.run(f"gmm-init-mono topology {BANDS} phones.mdl tree", folder)
        kaldi.run("nnet3-init network.config - | nnet3-am-init phones.mdl - final.mdl", folder)
        copyfile(folder / "final.mdl", model / "am/final.mdl")


class _Config:
    """Describes the network to Kaldi's nnet3. Each step adds a node and returns its name."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lines = [f"input-node name=input dim={BANDS}"]

    @torch.no_grad()
    def of(self, network: Network) -> str:
        floored = self._relu(self._affine("input", torch.eye(BANDS), -torch.tensor(FLOOR)), BANDS)
        weight, bias = _folded(network.first)
        scaled = weight / SPREAD, bias - weight.sum(1) * CENTRE / SPREAD
        hidden = self._relu(self._affine(_spliced(floored, FRAMES_SEEN), *scaled), WIDTH)
        for steps, layer in zip(STEPS_SEEN, network.layers, strict=True):
            assert isinstance(layer, Layer)
            seen = _spliced(hidden, (STRIDE * step for step in steps))
            change = self._relu(self._affine(seen, *_folded(layer)), WIDTH)
            hidden = self._node(f"Sum({hidden},{change})", f"type=NoOpComponent dim={WIDTH}")
        scores = self._affine(hidden, network.scores.weight, network.scores.bias)
        # Makes no difference to the ranking, but keeps the decoder's scores near zero.
        output = self._node(scores, f"type=LogSoftmaxComponent dim={OUTPUTS}")
        return "\n".join([*self.lines, f"output-node name=output input={output}\n"])

    def _affine(self, source: str, weight: Tensor, bias: Tensor) -> str:
        file = f"{len(self.lines)}.mat"
        (self.folder / file).write_bytes(kaldi.matrix(torch.column_stack([weight, bias]).numpy()))
        return self._node(source, f"type=FixedAffineComponent matrix={file}")

    def _relu(self, source: str, width: int) -> str:
        return self._node(source, f"type=RectifiedLinearComponent dim={width}")

    def _node(self, source: str, component: str) -> str:
        name = f"node{len(self.lines)}"
        self.lines.append(f"component name={name} {component}")
        self.lines.append(f"component-node name={name} component={name} input={source}")
        return name


def _folded(layer: Layer) -> tuple[Tensor, Tensor]:
    """The layer's weight and bias, with its batch normalisation folded in."""
    norm = layer.norm
    assert norm.running_mean is not None and norm.running_var is not None
    scale = norm.weight / (norm.running_var + norm.eps).sqrt()
    return layer.linear.weight * scale[:, None], norm.bias - norm.running_mean * scale


def _spliced(source: str, frames: Iterable[int]) -> str:
    return f"Append({','.join(f'Offset({source},{frame})' if frame else source for frame in frames)})"
