"""Reads a model that the recipe exported back into the network, so that it can be trained further."""

import re
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from torch import Tensor, nn

from ..common import kaldi
from .network import CENTRE, DROPOUT_SPAN, SPREAD, STEPS_SEEN, STRIDE, WIDTH, Layer, Network

# Batch normalisation hides a weight's size from the output, but not from the optimiser.
USUAL_WEIGHT = 0.04


@torch.no_grad()
def load(network: Network, model: Path, features: Tensor) -> None:
    """Export folded the batch normalisation away, so it is measured afresh on `features`."""
    _floor, (weight, bias), *hidden, scores = _affines(model)
    first = weight * SPREAD, bias + weight.sum(1) * CENTRE
    hooks = [
        _load_layer(layer, *affine)
        for layer, affine in zip((network.first, *network.layers), (first, *hidden), strict=True)
    ]
    network.scores.weight.copy_(scores[0])
    network.scores.bias.copy_(scores[1])
    network(features, torch.ones(len(STEPS_SEEN), len(features) // STRIDE // DROPOUT_SPAN, WIDTH))
    for hook in hooks:
        hook.remove()


def _load_layer(layer: nn.Module, weight: Tensor, bias: Tensor) -> torch.utils.hooks.RemovableHandle:
    assert isinstance(layer, Layer)
    scale = weight.square().mean(1).sqrt() / USUAL_WEIGHT
    layer.linear.weight.copy_(weight / scale[:, None])
    return layer.norm.register_forward_pre_hook(partial(_measure, scale, bias))


def _measure(scale: Tensor, bias: Tensor, norm: nn.BatchNorm1d, inputs: tuple[Tensor, ...]) -> None:
    norm.weight.copy_(scale * inputs[0].std(0))
    norm.bias.copy_(scale * inputs[0].mean(0) + bias)


def _affines(model: Path) -> list[tuple[Tensor, Tensor]]:
    """Each affine component's weight and bias, in order."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "model").write_bytes((model / "am/final.mdl").read_bytes())
        kaldi.run("nnet3-am-copy --binary=false model text", folder)
        found = re.findall(
            r"<LinearParams>\s*\[(.*?)\]\s*<BiasParams>\s*\[(.*?)\]", (folder / "text").read_text(), re.S
        )
    pairs = [[torch.tensor(np.array(text.split(), np.float32)) for text in pair] for pair in found]
    return [(weight.view(len(bias), -1), bias) for weight, bias in pairs]
