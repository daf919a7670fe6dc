"""Boosted, lattice-free maximum mutual information: the right phones must outscore every rival.

The rivals are those that the decoder will meet: the game's short answers, and any run of phones under
the bigram that becomes `[unk]`. So training sets the very margins on which the game decides.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
from numba import njit

from ..common.arrays import Doubles, Floats, Ints
from ..common.lexicon import PHONES, SILENCE, lexicon
from .augmentation import Example
from .network import ENTER, STAY
from .vocabulary import NUMBERS, SHORT_ANSWERS

# How many steps a phone may stray from where the aligner put it.
TOLERANCE = 3
# A rival's head start, in nats, for each step at which it is wrong.
BOOST = 0.2
ANSWER_CHANCE = 0.03


@dataclass(frozen=True)
class Paths:
    """States, each with a phone, and weighted moves between them. Paths run from state 0 to `last`."""

    phones: Ints
    moves: Ints
    weights: Doubles
    last: int

    def share_out(self, enter: Doubles, stay: Doubles) -> tuple[float, Doubles, Doubles]:
        """From likelihoods by step and state: the log total, and how each phone is entered and stayed in."""
        total, entered, stayed = _forward_backward(enter, stay, self.moves, self.weights, self.last)
        by_phone = np.eye(len(PHONES))[self.phones]
        return total, entered @ by_phone, stayed @ by_phone


def phone_bigram(examples: Iterable[Example]) -> Doubles:
    """The chance of each phone, by the phone before it."""
    counts = np.full((len(PHONES), len(PHONES)), 0.5)
    for example in examples:
        np.add.at(counts, (example.phones[:-1], example.phones[1:]), 1)
    counts[SILENCE, SILENCE] = 0
    return counts / counts.sum(1, keepdims=True)


def rivals(bigram: Doubles) -> Paths:
    """The bigram, with a short cut from silence to silence for each answer. Numbers may run together."""
    phones = list(range(len(PHONES)))
    moves = {(one, other): float(bigram[one, other]) for one, other in product(phones, phones)}
    numbers: list[range] = []
    for word in (*NUMBERS, *SHORT_ANSWERS):
        for way in lexicon()[word]:
            states = range(len(phones), len(phones) + len(way))
            phones += way
            moves[SILENCE, states[0]] = ANSWER_CHANCE
            moves |= dict.fromkeys(pairwise([*states, SILENCE]), 1.0)
            if word in NUMBERS:
                numbers.append(states)
    moves |= {(one[-1], other[0]): ANSWER_CHANCE for one, other in product(numbers, numbers)}
    return Paths(np.array(phones), np.array([*moves]), np.array([*moves.values()]), SILENCE)


def mutual_information(scores: Floats, examples: Sequence[Example], rival: Paths) -> tuple[float, Floats]:
    """How far the examples' phones outscore their rivals, but for a constant, and its gradient."""
    likelihoods = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30).astype(np.float64))
    gradient = np.zeros_like(scores)
    total, start = 0.0, 0
    for example in examples:
        span = slice(start, start + int(example.ends[-1]))
        start = span.stop
        enter, stay = likelihoods[span, ENTER], likelihoods[span, STAY]
        right, entered, stayed = _right_paths(example, enter, stay)
        handicap = np.exp(-BOOST * (entered + stayed))
        wrong, rival_entered, rival_stayed = rival.share_out(
            (enter * handicap).take(rival.phones, 1), (stay * handicap).take(rival.phones, 1)
        )
        total += right - wrong
        gradient[span, ENTER] += entered - rival_entered
        gradient[span, STAY] += stayed - rival_stayed
    return total, gradient


def thirds(example: Example) -> Ints:
    """For each step, which third of which phone the aligner put there."""
    lengths = np.diff(example.ends, prepend=0)
    phone, length, end = (np.repeat(each, lengths) for each in (example.phones, lengths, example.ends))
    through = 1 - (end - np.arange(len(end)) - 0.5) / length
    return np.where(phone == SILENCE, 0, 3 * phone + (3 * through).astype(np.int64))


def _right_paths(example: Example, enter: Doubles, stay: Doubles) -> tuple[float, Doubles, Doubles]:
    phones, ends, last = example.phones, example.ends, len(example.phones) - 1
    steps = np.arange(len(enter))[:, None]
    near = (steps >= np.append(0, ends[:-1]) - TOLERANCE) & (steps < ends + TOLERANCE)
    in_order = Paths(phones, np.column_stack([np.arange(last), np.arange(last) + 1]), np.ones(last), last)
    return in_order.share_out(enter.take(phones, 1) * near, stay.take(phones, 1) * near)


@njit(fastmath=True)
def _forward_backward(
    enter: Doubles, stay: Doubles, moves: Ints, weights: Doubles, last: int
) -> tuple[float, Doubles, Doubles]:
    steps, states = enter.shape
    entered, stayed, scales = np.zeros((steps, states)), np.zeros((steps, states)), np.zeros(steps)
    forward = np.zeros(states)
    forward[0] = 1
    for step in range(steps):
        for move in range(len(weights)):
            entered[step, moves[move, 1]] += forward[moves[move, 0]] * weights[move]
        entered[step] *= enter[step]
        stayed[step] = forward * stay[step]
        forward = entered[step] + stayed[step]
        scales[step] = forward.sum()
        forward /= scales[step]
    backward = np.zeros(states)
    backward[last] = 1 / forward[last]
    for step in range(steps - 1, -1, -1):
        backward /= scales[step]
        entered[step] *= backward
        stayed[step] *= backward
        onward, backward = backward * enter[step], backward * stay[step]
        for move in range(len(weights)):
            backward[moves[move, 0]] += onward[moves[move, 1]] * weights[move]
    return np.log(scales).sum() + np.log(forward[last]), entered, stayed
