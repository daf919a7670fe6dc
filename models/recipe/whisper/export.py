"""Writes the network as two ONNX graphs with 8-bit weights, and its pieces as text."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from ..common.corpus import RATE
from .network import Whisper


class Hear(nn.Module):
    """From samples to what each layer of the decoder attends to."""

    def __init__(self, network: Whisper) -> None:
        super().__init__()
        self.network = network

    def forward(self, samples: Tensor) -> Tensor:
        network = self.network
        return torch.stack(network.decoder.sound(network.encoder([network.features(samples)])))


class Write(nn.Module):
    """One step of the decoder."""

    def __init__(self, network: Whisper) -> None:
        super().__init__()
        self.decoder = network.decoder

    def forward(
        self, tokens: Tensor, places: Tensor, mask: Tensor, sound: Tensor, past: Tensor
    ) -> tuple[Tensor, Tensor]:
        return self.decoder(tokens, places, mask, sound.unbind(), past)


def export(network: Whisper, pieces: Sequence[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    network.requires_grad_(False)
    samples, tokens = torch.randn(RATE), torch.arange(3)
    sound = Hear(network)(samples)
    _write(Hear(network), {"samples": (samples, [0])}, ["sound"], folder / "encoder.onnx")
    inputs = {
        "tokens": (tokens, [0]),
        "places": (tokens.clone(), [0]),
        "mask": (torch.zeros(3, 5), [0, 1]),
        "sound": (sound, [3]),
        "past": (sound[:, :, :, :2], [3]),
    }
    _write(Write(network), inputs, ["scores", "added"], folder / "decoder.onnx")
    (folder / "pieces.txt").write_text("|".join(pieces), encoding="utf-8")


def _write(
    module: nn.Module, inputs: Mapping[str, tuple[Tensor, list[int]]], outputs: list[str], file: Path
) -> None:
    """Each input has an example, and the axes whose length varies."""
    with TemporaryDirectory() as folder:
        torch.onnx.export(
            module,
            tuple(example for example, _ in inputs.values()),
            exact := Path(folder) / file.name,
            input_names=[*inputs],
            output_names=outputs,
            dynamic_axes={
                name: {axis: f"{name}{axis}" for axis in axes} for name, (_, axes) in inputs.items()
            },
            opset_version=17,
            dynamo=False,
        )
        # Signed weights would overflow on processors that have AVX2 but not VNNI.
        quantize_dynamic(exact, file, ["MatMul", "Gather"], per_channel=True, weight_type=QuantType.QUInt8)
