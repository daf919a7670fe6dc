"""Trains for a time, and can be stopped and started again."""

import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from ...spelling import END, START, spell
from .mix import Mix
from .network import Whisper

PARTS, CLIPS = 2, 14
"""An update sums the gradients of this many parts, of this many clips each."""
ENCODER_RATE, DECODER_RATE = 6e-5, 3e-5
WARM_UP = 25
SAVE_SECONDS = 240


def train(
    network: Whisper,
    tokens: Mapping[str, int],
    mix: Mix,
    checkpoint: Path,
    minutes: float,
    cores: int,
    seed: int,
) -> None:
    encoder, decoder = network.encoder, network.decoder
    for part in (
        encoder.conv1,
        encoder.conv2,
        encoder.embed_positions,
        encoder.stack[0],
        decoder.embed_tokens,
    ):
        part.requires_grad_(False)
    groups = [[each for each in half.parameters() if each.requires_grad] for half in (encoder, decoder)]
    learners = [each for group in groups for each in group]
    optimiser = torch.optim.AdamW(
        [{"params": group} for group in groups], betas=(0.9, 0.98), weight_decay=0, fused=True
    )
    updates, seconds = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        updates, seconds = saved["updates"], saved["seconds"]

    def gradients(part: int) -> tuple[float, tuple[Tensor, ...]]:
        chance = np.random.default_rng(seed + part)
        loss = _loss(network, tokens, [mix.example(chance) for _ in range(CLIPS)]) / (PARTS * CLIPS)
        return loss.item(), torch.autograd.grad(loss, learners)

    # A part to a thread wastes less than PyTorch's own threads do when something else wants a core.
    with ThreadPoolExecutor(cores, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        while seconds < 60 * minutes:
            began, losses = time.monotonic() - seconds, list[float]()
            until = min(seconds + SAVE_SECONDS, 60 * minutes)
            while seconds < until:
                parts = list(pool.map(gradients, range(updates * PARTS, (updates + 1) * PARTS)))
                for learner, total, *others in zip(learners, *(each for _, each in parts), strict=True):
                    for other in others:
                        total += other
                    learner.grad = total.contiguous()
                torch.nn.utils.clip_grad_norm_(learners, 1.0)
                updates += 1
                pace = min(updates / WARM_UP, 1, 1.3 * (1 - seconds / 60 / minutes))
                for group, rate in zip(optimiser.param_groups, (ENCODER_RATE, DECODER_RATE), strict=True):
                    group["lr"] = rate * pace
                optimiser.step()
                losses.append(sum(loss for loss, _ in parts))
                seconds = time.monotonic() - began
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"updates": updates, "seconds": seconds}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            print(
                f"{seconds / 60:.0f} minutes, {updates} updates, loss {np.mean(losses[-50:]):.2f} a clip.",
                flush=True,
            )


def _loss(
    network: Whisper, tokens: Mapping[str, int], examples: Sequence[tuple[Tensor, Sequence[str]]]
) -> Tensor:
    spectra = [spectrum for spectrum, _ in examples]
    texts = [[*(tokens[each] for each in START), *spell(words, tokens), tokens[END]] for _, words in examples]
    given, wanted = (
        torch.tensor([each for text in texts for each in text[cut]]) for cut in (np.s_[:-1], np.s_[1:])
    )
    places = torch.cat([torch.arange(len(text) - 1) for text in texts])
    text_of = (places == 0).cumsum(0) - 1
    clip_of = torch.repeat_interleave(torch.tensor([(each.shape[1] + 1) // 2 for each in spectra]))
    earlier = (text_of[:, None] == text_of) & (places[:, None] >= places)
    sound = network.decoder.sound(network.encoder(spectra))
    scores, _ = network.decoder(
        given, places, earlier.log(), sound, None, (text_of[:, None] == clip_of).log()
    )
    return -scores[torch.arange(len(wanted)), wanted][places >= len(START) - 1].sum()
