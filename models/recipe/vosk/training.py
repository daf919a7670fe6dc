"""Trains the network for a given time, keeping a checkpoint from which it can go on."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.optim.swa_utils import AveragedModel
from torch.utils.data import DataLoader, IterableDataset

from ..common.arrays import Doubles
from . import graph, head_start
from .augmentation import Example
from .mix import Mix
from .muon import Muon
from .network import DROPOUT_SPAN, STEPS_SEEN, STRIDE, WIDTH, Network
from .objective import Paths, mutual_information, phone_bigram, rivals, thirds

BATCH_STEPS = 5000
LEARNING_RATE = 2e-3
DROPOUT = 0.2
THIRDS_WEIGHT = 0.3
SCORE_PENALTY = 1e-4
AVERAGED_UPDATES = 100
CHECKPOINT_SECONDS = 60
# bfloat16 is faster where the processor has it, and several times slower where it does not.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


@dataclass(frozen=True)
class Batch:
    """A stream of BATCH_STEPS steps, and the examples that fit into it whole."""

    features: Tensor
    thirds: Tensor
    examples: Sequence[Example]


class Batches(IterableDataset[Batch]):
    def __init__(self, mix: Mix) -> None:
        self.mix = mix

    def __iter__(self) -> Iterator[Batch]:
        while True:
            examples: list[Example] = []
            steps = 0
            while steps < BATCH_STEPS:
                examples.append(self.mix.example())
                steps += examples[-1].ends[-1]
            features = np.concatenate([example.features for example in examples])[: BATCH_STEPS * STRIDE]
            labels = np.concatenate([thirds(example) for example in examples])[:BATCH_STEPS]
            yield Batch(torch.tensor(features), torch.tensor(labels), examples[:-1])


def train(stores: Sequence[Path], checkpoint: Path, minutes: float, start: Path | None = None) -> None:
    """Trains until the checkpoint has had this many minutes. A new one begins from the model `start`."""
    saved = torch.load(checkpoint) if checkpoint.exists() else None
    seconds, updates = (saved["seconds"], saved["updates"]) if saved else (0.0, 0)
    if seconds >= 60 * minutes:
        return
    torch.default_generator.manual_seed(updates)
    mix = Mix(stores, np.random.default_rng(updates))
    network = Network()
    if saved:
        bigram = saved["bigram"]
    elif start:
        bigram = torch.tensor(graph.read(start / "graph")[1])
        head_start.load(network, start, next(iter(Batches(mix))).features)
    else:
        bigram = torch.tensor(phone_bigram(mix.example() for _ in range(4000)))
    rival = rivals(bigram.numpy())
    average = AveragedModel(network, avg_fn=_averaged, use_buffers=True)
    muon, adam = _optimisers(network)
    parts = {"network": network, "average": average, "muon": muon, "adam": adam}
    if saved:
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    began, losses = time.monotonic(), list[tuple[float, float]]()
    for batch in DataLoader(Batches(mix), batch_size=None, num_workers=1, prefetch_factor=16):
        progress = (seconds + time.monotonic() - began) / (60 * minutes)
        updates += 1
        network.zero_grad()
        losses.append(_learn(network, batch, rival))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        rate = LEARNING_RATE * max(0, min(updates / 50, 1, (1 - progress) / 0.65))
        muon.step(rate)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        average.update_parameters(network)
        if progress >= 1 or time.monotonic() - began > CHECKPOINT_SECONDS:
            seconds, began = 60 * minutes * progress, time.monotonic()
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save(
                state | {"seconds": seconds, "updates": updates, "bigram": bigram}, f"{checkpoint}.part"
            )
            Path(f"{checkpoint}.part").replace(checkpoint)
            print(
                f"{seconds / 60:.0f} minutes, {updates} updates, losses",
                np.mean(losses, 0).round(3),
                flush=True,
            )
            losses.clear()
        if progress >= 1:
            return


def trained(checkpoint: Path) -> tuple[Network, Doubles]:
    """The running average of the network's weights, and the bigram that it was trained against."""
    saved = torch.load(checkpoint)
    network = Network()
    network.load_state_dict({name: saved["average"][f"module.{name}"] for name in network.state_dict()})
    return network.eval(), saved["bigram"].numpy()


def _averaged(average: Tensor, latest: Tensor, _count: Tensor | int) -> Tensor:
    return average + (latest - average) / AVERAGED_UPDATES


def _optimisers(network: Network) -> tuple[Muon, torch.optim.Optimizer]:
    """Muon for the hidden layers' matrices, and Adam for the rest."""
    named = dict(network.named_parameters())
    hidden = [named.pop(name) for name in [*named] if name.endswith("linear.weight")]
    return Muon(hidden, PRECISION), torch.optim.AdamW(named.values(), weight_decay=0.01, betas=(0.9, 0.98))


def _learn(network: Network, batch: Batch, rival: Paths) -> tuple[float, float]:
    """Finds the gradients, and returns both losses for a step."""
    gains = torch.empty(len(STEPS_SEEN), BATCH_STEPS // DROPOUT_SPAN, WIDTH).uniform_(
        1 - DROPOUT, 1 + DROPOUT
    )
    with torch.autocast("cpu", torch.bfloat16, enabled=PRECISION is torch.bfloat16):
        scores, guesses = (output.float() for output in network(batch.features, gains.to(PRECISION)))
    information, gradient = mutual_information(scores.detach().numpy(), batch.examples, rival)
    by_thirds = cross_entropy(guesses, batch.thirds)
    by_sequence = (scores * (SCORE_PENALTY * scores - torch.tensor(gradient))).sum() / BATCH_STEPS
    (by_sequence + THIRDS_WEIGHT * by_thirds).backward()
    return -information / BATCH_STEPS, by_thirds.item()
