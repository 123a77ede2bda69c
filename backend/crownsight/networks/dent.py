"""DENT, the density transformer (Chen and Shang, "Transformer for Tree Counting in Aerial Images")."""

from dataclasses import dataclass
from functools import partial

import timm
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.engine.card import Card
from crownsight.networks.centres import CentreHead
from crownsight.networks.density import count_loss
from crownsight.networks.family import Batch, Network, Preset
from crownsight.networks.layers import conv_block, from_windows, poisson_loss, positional_encoding, to_windows
from crownsight.networks.mobilenet import CHANNELS, mobilenet_stages
from crownsight.networks.targets import crop_border, density_target, known_cells

_DENSITY_STRIDE = 8
_RESNET18 = "hf-hub:timm/resnet18.a1_in1k"


class ResNetPath(nn.Module):
    """The paper's path A. It gives block 2's features at stride 4, and the deepest at `stride`."""

    stride, channels = 32, (64, 512)

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        self.resnet = timm.create_model(
            _RESNET18 if pretrained else "resnet18", pretrained, features_only=True, out_indices=(1, 4)
        )

    def forward(self, image: Tensor) -> list[Tensor]:
        return self.resnet(image)


class MobileNetPath(nn.Module):
    """The compact path A. Small crowns hardly show at stride 16, so the stage before joins the deepest."""

    stride, channels = 16, (32, 128)

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        self.stages = mobilenet_stages(pretrained, compact=True, count=4)
        self.shallow = conv_block(CHANNELS[1], 32, 1)
        self.finer, self.deeper = conv_block(CHANNELS[2], 64, stride=2), conv_block(CHANNELS[3], 96, 1)
        self.join = conv_block(64 + 96, 128)

    def forward(self, image: Tensor) -> list[Tensor]:
        shallow = self.stages[1](self.stages[0](image))
        finer = self.stages[2](shallow)
        joined = torch.cat([self.finer(finer), self.deeper(self.stages[3](finer))], dim=1)
        return [self.shallow(shallow), self.join(joined)]


@dataclass(frozen=True)
class Shape:
    path_a: type[ResNetPath | MobileNetPath]
    path_b: int
    d_model: int
    heads: int
    feed_forward: int
    window_tokens: int
    margin_px: int

    @property
    def token_px(self) -> int:
        return self.path_a.stride


class MultiRF(nn.Module):
    """Section 3.1: a backbone (path A), with two narrow views of its block 2 (paths B and C), all at one stride."""

    def __init__(self, shape: Shape, pretrained: bool) -> None:
        super().__init__()
        shallow, deep = shape.path_a.channels
        self.path_a = shape.path_a(pretrained)
        self.path_b = nn.Sequential(conv_block(shallow, shape.path_b, 1), conv_block(shape.path_b, shape.path_b, 1))
        self.step = shape.token_px // 4
        self.channels = deep + shape.path_b + shallow

    def forward(self, image: Tensor) -> Tensor:
        block_2, deepest = self.path_a(image)
        token_centres = block_2[..., self.step // 2 :: self.step, self.step // 2 :: self.step]
        return torch.cat([deepest, self.path_b(token_centres), F.avg_pool2d(block_2, self.step)], dim=1)


class EncoderLayer(nn.Module):
    """Figure 4. `queries` may be fewer than `tokens`, which is how the count-only mode saves work."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, width = shape.heads, shape.d_model
        self.query, self.key, self.value, self.merge = (nn.Linear(width, width) for _ in range(4))
        self.feed_forward = _feed_forward(width, shape.feed_forward, width)
        self.norms = nn.ModuleList([nn.LayerNorm(width), nn.LayerNorm(width)])
        self.dropout = nn.Dropout(0.1)

    def forward(self, queries: Tensor, tokens: Tensor) -> Tensor:
        q, k, v = (
            projected.unflatten(2, (self.heads, -1)).transpose(1, 2)
            for projected in (self.query(queries), self.key(tokens), self.value(tokens))
        )
        attended = F.scaled_dot_product_attention(q, k, v).transpose(1, 2).flatten(2)
        queries = self.norms[0](queries + self.dropout(self.merge(attended)))
        return self.norms[1](queries + self.dropout(self.feed_forward(queries)))


class Dent(Network):
    """The fast scan of section 5.5: the CNN sees the whole tile, and the transformer sees windows of its features.

    The margin's features, which the convolutions' padding reaches, are dropped in training as in inference.
    Besides ``density``, it returns the [CNT] token's ``counts`` (B, 1, rows, columns), in trees per window.
    """

    float_modules = ("cnn.path_a.stages", "encoder", "density_generator", "tree_counter")

    def __init__(self, shape: Shape, pretrained: bool) -> None:
        super().__init__()
        self.shape, width = shape, shape.d_model
        self.cells_per_token = shape.token_px // _DENSITY_STRIDE
        self.cnn = MultiRF(shape, pretrained)
        self.projection = nn.Conv2d(self.cnn.channels, width, 1)
        self.den_embedding = nn.Parameter(torch.randn(width) * 0.02)
        self.cnt_embedding = nn.Parameter(torch.randn(width) * 0.02)
        self.encoder = nn.ModuleList([EncoderLayer(shape), EncoderLayer(shape)])
        self.density_generator = _feed_forward(width, width, self.cells_per_token**2, bias=-4.0)
        self.tree_counter = _feed_forward(width, width, 1, bias=-3.0)
        for weight in self.encoder.parameters():
            if weight.ndim > 1:
                nn.init.xavier_uniform_(weight)

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        return self.decode(self.cnn(image))

    def decode(self, features: Tensor) -> dict[str, Tensor]:
        side = self.shape.window_tokens
        visual = crop_border(self.projection(features), self.shape.margin_px // self.shape.token_px)
        rows, cols = int(visual.shape[2]) // side, int(visual.shape[3]) // side
        den = to_windows(visual, side).flatten(2).transpose(1, 2)
        den = den + positional_encoding(side, self.shape.d_model, den.device) + self.den_embedding
        tokens = torch.cat([den, self.cnt_embedding.expand(len(den), 1, -1)], dim=1)
        tokens = self.encoder[0](tokens, tokens)
        den, cnt = self.encoder[1](tokens[:, :-1], tokens), self.encoder[1](tokens[:, -1:], tokens)

        cells = F.softplus(self.density_generator(den).float()).transpose(1, 2).unflatten(2, (side, side))
        return {
            "density": F.pixel_shuffle(from_windows(cells, rows, cols), self.cells_per_token),
            "counts": F.softplus(self.tree_counter(cnt).float()).reshape(-1, 1, rows, cols) * side**2,  # equation 15
        }

    def targets(self, batch: Batch, sigma_px: float | None) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The density and its weight, then each window's count and its weight."""
        border, window = self.shape.margin_px // _DENSITY_STRIDE, self.shape.window_tokens * self.cells_per_token
        density = crop_border(density_target(batch, _DENSITY_STRIDE, sigma_px=sigma_px), border)
        known = crop_border(known_cells(batch, _DENSITY_STRIDE), border)
        return density, known, F.avg_pool2d(density, window, divisor_override=1), -F.max_pool2d(-known, window)

    def loss(self, batch: Batch, progress: float) -> Tensor:
        """Equations 10, 14 and 17, with errors in trees per token."""
        outputs = self(batch.image, batch.height)
        density, known, counts, known_windows = self.targets(batch, sigma_px=15)
        per_cell = (outputs["density"] - density) * self.cells_per_token**2
        per_window = (outputs["counts"] - counts) / self.shape.window_tokens**2
        return (known * per_cell**2).mean() + (known_windows * per_window**2).mean()


class CompactDent(Dent):
    """Trained with a Poisson loss. Two heads that are not exported also teach its CNN crown boxes and heights."""

    def __init__(self, shape: Shape, pretrained: bool) -> None:
        super().__init__(shape, pretrained)
        self.finer = nn.Sequential(conv_block(self.cnn.channels, 256, 1), nn.PixelShuffle(self.cnn.step))
        self.centre_head = CentreHead(256 // self.cnn.step**2, classes=1, stride=4)
        self.height_head = nn.Conv2d(256 // self.cnn.step**2, 1, 1)

    def loss(self, batch: Batch, progress: float) -> Tensor:
        features = self.cnn(batch.image)
        outputs, finer = self.decode(features), self.finer(features)
        density, known, counts, known_windows = self.targets(batch, sigma_px=None)
        counting = poisson_loss(outputs["density"], density, known)
        counting = counting + poisson_loss(outputs["counts"], counts, known_windows)
        counting = counting + 0.25 * count_loss(outputs["density"], density, known)
        heights = (batch.height >= 0) * (self.height_head(finer) - batch.height.clamp(min=0).sqrt() / 2).abs()
        crowns = self.centre_head.loss(self.centre_head(finer), batch.of_one_class())
        return counting / 10 + 0.5 * crowns + 0.5 * heights.mean()


def _feed_forward(inputs: int, hidden: int, outputs: int, bias: float = 0.0) -> nn.Sequential:
    last = nn.Linear(hidden, outputs)
    nn.init.constant_(last.bias, bias)
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), last)


_PAPER = Shape(ResNetPath, path_b=128, d_model=512, heads=8, feed_forward=2048, window_tokens=10, margin_px=64)
_COMPACT = Shape(MobileNetPath, path_b=32, d_model=64, heads=2, feed_forward=128, window_tokens=10, margin_px=48)

PRESETS = {
    "paper": Preset(
        Card("dent", "paper", "count", 0.1, (0.01, 0.3), tile_px=1088, margin_px=_PAPER.margin_px),
        lambda _classes, pretrained: Dent(_PAPER, pretrained),
        crop_px=448,
        batch_size=32,
        optimiser=partial(torch.optim.Adam, lr=1e-5),
        schedule=lambda progress: 0.5 ** max(0, int(progress * 6) - 1),
        max_gradient_norm=0.1,
        augmentation="flips",
    ),
    "compact": Preset(
        Card("dent", "compact", "count", 0.1, (0.01, 0.3), tile_px=1056, margin_px=_COMPACT.margin_px),
        lambda _classes, pretrained: CompactDent(_COMPACT, pretrained),
        crop_px=416,
        batch_size=32,
    ),
}
