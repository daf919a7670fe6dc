"""The acoustic network: a residual time-delay network that takes one step for every three frames."""

import torch
from torch import Tensor, nn

from ..common.features import BANDS
from ..common.lexicon import PHONES

STRIDE = 3
WIDTH = 320
FRAMES_SEEN = range(-4, 4)
# The steps that each layer sees. Together they reach 0.64 s back, and only 0.18 s ahead.
STEPS_SEEN = (
    (-1, 0, 1),
    (-1, 0, 1),
    (-2, 0, 1),
    (-2, -1, 0),
    (-3, 0, 1),
    (-4, -2, 0),
    (-3, 0, 1),
    (-4, -2, 0),
)
CENTRE, SPREAD = 8.0, 4.0
DROPOUT_SPAN = 50

# A phone has one output for its first step and one for the rest. Silence has the same for both.
STAY = [2 * phone for phone in range(len(PHONES))]
ENTER = [max(0, output - 1) for output in STAY]
OUTPUTS = STAY[-1] + 1
THIRDS = 3 * len(PHONES)


class Layer(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.linear = nn.Linear(inputs, WIDTH, bias=False)
        self.norm = nn.BatchNorm1d(WIDTH)

    def forward(self, seen: Tensor) -> Tensor:
        return torch.relu(self.norm(self.linear(seen)))


class Network(nn.Module):
    """Works on one long stream of examples, so that no work is spent on padding."""

    def __init__(self) -> None:
        super().__init__()
        self.first = Layer(len(FRAMES_SEEN) * BANDS)
        self.layers = nn.ModuleList(Layer(len(steps) * WIDTH) for steps in STEPS_SEEN)
        self.scores = nn.Linear(WIDTH, OUTPUTS)
        self.thirds = nn.Linear(WIDTH, THIRDS)
        for head in (self.scores, self.thirds):
            nn.init.zeros_(head.weight)

    def forward(self, features: Tensor, dropout: Tensor) -> tuple[Tensor, Tensor]:
        """The decoder's scores, and a guess at which third of which phone this is, which speeds learning.

        `dropout` holds each layer's gains, by span of steps and by channel.
        """
        scaled = (features - CENTRE) / SPREAD
        hidden = self.first(torch.cat([scaled.roll(-frame, 0)[::STRIDE] for frame in FRAMES_SEEN], 1))
        for steps, layer, gains in zip(STEPS_SEEN, self.layers, dropout, strict=True):
            change = layer(torch.cat([hidden.roll(-step, 0) for step in steps], 1))
            hidden = hidden + (change.view(-1, DROPOUT_SPAN, WIDTH) * gains[:, None]).view(-1, WIDTH)
        return self.scores(hidden), self.thirds(hidden)
