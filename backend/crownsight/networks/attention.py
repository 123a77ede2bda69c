"""Attention within square windows on the ground, so that a training crop and a large tile behave alike."""

import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.layers import from_windows, positional_encoding, to_windows


class WindowAttention(nn.Module):
    """Multi-head attention. `queries` and `context` cover the same ground, in cells that may differ in size."""

    def __init__(self, query_channels: int, context_channels: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.merge = (nn.Linear(query_channels, query_channels) for _ in range(2))
        self.key, self.value = (nn.Linear(context_channels, query_channels) for _ in range(2))

    def forward(self, queries: Tensor, context: Tensor) -> Tensor:
        """Tokens, as `to_tokens` gives them, to tokens like `queries`."""
        projected = self.query(with_positions(queries)), self.key(with_positions(context)), self.value(context)
        q, k, v = (split_heads(tokens, self.heads) for tokens in projected)
        return self.merge(F.scaled_dot_product_attention(q, k, v).transpose(1, 2).flatten(2))

    def on_maps(self, queries: Tensor, context: Tensor, windows: int) -> Tensor:
        return from_tokens(self(to_tokens(queries, windows), to_tokens(context, windows)), windows)


def to_tokens(maps: Tensor, windows: int) -> Tensor:
    """Square (B, C, S, S), with `windows` to a side, to (B x windows², cells of a window, C)."""
    return to_windows(maps, int(maps.shape[-1]) // windows).flatten(2).transpose(1, 2)


def from_tokens(tokens: Tensor, windows: int) -> Tensor:
    side = _side(tokens)
    return from_windows(tokens.transpose(1, 2).unflatten(2, (side, side)), windows, windows)


def with_positions(tokens: Tensor) -> Tensor:
    return tokens + positional_encoding(_side(tokens), int(tokens.shape[2]), tokens.device)


def split_heads(tokens: Tensor, heads: int) -> Tensor:
    """(B, T, C) to (B, heads, T, C / heads)."""
    return tokens.unflatten(2, (heads, -1)).transpose(1, 2)


def _side(tokens: Tensor) -> int:
    return round(int(tokens.shape[1]) ** 0.5)
