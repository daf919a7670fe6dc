"""Whisper for clips of any length. Several clips lie end to end in one tensor, so nothing is padded."""

from collections.abc import Sequence

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from transformers.audio_utils import mel_filter_bank

from ..common.corpus import RATE

BANDS, WINDOW, HOP = 80, 400, 160
HEAD = 64
LONGEST_CLIP, LONGEST_TEXT = 500, 64
"""In steps of 20 ms, and in tokens."""


class Features(nn.Module):
    """Whisper's log-mel spectrum, counted from the clip's own peak so that distance does not matter."""

    def __init__(self) -> None:
        super().__init__()
        angles = torch.outer(torch.arange(WINDOW // 2 + 1), torch.arange(WINDOW)) * (2 * torch.pi / WINDOW)
        bank = mel_filter_bank(WINDOW // 2 + 1, BANDS, 0, RATE / 2, RATE, "slaney", "slaney")
        self.waves = (torch.cat([angles.cos(), angles.sin()]) * torch.hann_window(WINDOW))[:, None]
        self.bank = torch.tensor(bank, dtype=torch.float32).T.repeat(1, 2)

    def forward(self, samples: Tensor) -> Tensor:
        parts = functional.conv1d(samples[None, None], self.waves, stride=HOP, padding=WINDOW // 2)[0]
        levels = (self.bank @ parts.square()).clamp(min=1e-14).log10()
        return ((levels - levels.max()).clamp(min=-8) + 5) / 4


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.q_proj, self.v_proj, self.out_proj = (nn.Linear(width, width) for _ in range(3))
        self.k_proj = nn.Linear(width, width, bias=False)
        self.heads = width // HEAD

    def memory(self, states: Tensor) -> Tensor:
        """Keys and values, of shape (2, heads, steps, HEAD)."""
        return torch.stack([self._split(self.k_proj(states)), self._split(self.v_proj(states))])

    def forward(self, states: Tensor, memory: Tensor, mask: Tensor | None) -> Tensor:
        return self._merge(_attend(self._split(self.q_proj(states)), memory, mask))

    def within_clips(self, states: Tensor, lengths: Sequence[int]) -> Tensor:
        queries = self._split(self.q_proj(states)).split([*lengths], 1)
        memories = self.memory(states).split([*lengths], 2)
        return self._merge(
            torch.cat([_attend(*pair, None) for pair in zip(queries, memories, strict=True)], 1)
        )

    def _split(self, states: Tensor) -> Tensor:
        return states.reshape(-1, self.heads, HEAD).transpose(0, 1)

    def _merge(self, heads: Tensor) -> Tensor:
        return self.out_proj(heads.transpose(0, 1).reshape(-1, self.heads * HEAD))


def _attend(queries: Tensor, memory: Tensor, mask: Tensor | None) -> Tensor:
    keys, values = memory.unbind()
    scores = (queries * HEAD**-0.5) @ keys.transpose(1, 2)
    return (scores if mask is None else scores + mask).softmax(-1) @ values


class Layer(nn.Module):
    """Parts are named as in the published weights."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.self_attn, self.self_attn_layer_norm = Attention(width), nn.LayerNorm(width)
        self.fc1, self.fc2 = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)
        self.final_layer_norm = nn.LayerNorm(width)

    def feed_forward(self, states: Tensor) -> Tensor:
        return states + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(states))))


class DecoderLayer(Layer):
    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.encoder_attn, self.encoder_attn_layer_norm = Attention(width), nn.LayerNorm(width)


class Encoder(nn.Module):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        self.conv1, self.conv2 = nn.Conv1d(BANDS, width, 3, 1, 1), nn.Conv1d(width, width, 3, 2, 1)
        self.embed_positions = nn.Embedding(LONGEST_CLIP, width)
        self.stack = [Layer(width) for _ in range(depth)]
        self.layers, self.layer_norm = nn.ModuleList(self.stack), nn.LayerNorm(width)

    def forward(self, spectra: Sequence[Tensor]) -> Tensor:
        clips = [
            functional.gelu(self.conv2(functional.gelu(self.conv1(each[None]))))[0].T for each in spectra
        ]
        lengths = [clip.shape[0] for clip in clips]
        states = torch.cat([clip + self.embed_positions.weight[: clip.shape[0]] for clip in clips])
        for layer in self.stack:
            normal, attention = layer.self_attn_layer_norm(states), layer.self_attn
            if len(clips) > 1:
                states = states + attention.within_clips(normal, lengths)
            else:
                states = states + attention(normal, attention.memory(normal), None)
            states = layer.feed_forward(states)
        return self.layer_norm(states)


class Decoder(nn.Module):
    def __init__(self, width: int, depth: int, tokens: int) -> None:
        super().__init__()
        self.embed_tokens, self.embed_positions = (
            nn.Embedding(tokens, width),
            nn.Embedding(LONGEST_TEXT, width),
        )
        self.stack = [DecoderLayer(width) for _ in range(depth)]
        self.layers, self.layer_norm = nn.ModuleList(self.stack), nn.LayerNorm(width)
        self.bias = nn.Parameter(torch.zeros(tokens))

    def sound(self, encoded: Tensor) -> list[Tensor]:
        """What each layer attends to in the clip."""
        return [layer.encoder_attn.memory(encoded) for layer in self.stack]

    def forward(
        self,
        tokens: Tensor,
        places: Tensor,
        mask: Tensor,
        sound: Sequence[Tensor],
        past: Tensor | None = None,
        sound_mask: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        """The log probability of each next token, and what to add to `past` for the next call.

        `mask` is added to each token's attention over the past and the new tokens, so they may form a tree.
        """
        states = self.embed_tokens(tokens) + self.embed_positions(places)
        memories: list[Tensor] = []
        for depth, layer in enumerate(self.stack):
            normal = layer.self_attn_layer_norm(states)
            memories.append(memory := layer.self_attn.memory(normal))
            states = states + layer.self_attn(
                normal, memory if past is None else torch.cat([past[depth], memory], 2), mask
            )
            states = states + layer.encoder_attn(
                layer.encoder_attn_layer_norm(states), sound[depth], sound_mask
            )
            states = layer.feed_forward(states)
        scores = self.layer_norm(states) @ self.embed_tokens.weight.T + self.bias
        return scores.log_softmax(-1), torch.stack(memories)


class Whisper(nn.Module):
    def __init__(self, size: str, kept: Sequence[int]) -> None:
        """The published English model of that size, with only the tokens `kept`."""
        super().__init__()
        published = load_file(hf_hub_download(f"openai/whisper-{size}.en", "model.safetensors"))
        weights = {name.removeprefix("model."): weight for name, weight in published.items()}
        for name, rows in (
            ("decoder.embed_tokens.weight", kept),
            ("decoder.embed_positions.weight", range(LONGEST_TEXT)),
            ("encoder.embed_positions.weight", range(LONGEST_CLIP)),
        ):
            weights[name] = weights[name][[*rows]]
        width = len(weights["encoder.layer_norm.weight"])
        depth = sum(name.startswith("encoder") and name.endswith("fc1.bias") for name in weights)
        self.features = Features()
        self.encoder, self.decoder = Encoder(width, depth), Decoder(width, depth, len(kept))
        self.load_state_dict(weights | {"decoder.bias": torch.zeros(len(kept))})
