"""Building blocks that several families use."""

from typing import cast

import timm
import torch
import torch.nn.functional as F
from torch import Tensor, nn

_RESNET18 = "hf-hub:timm/resnet18.a1_in1k"


def conv_block(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, groups: int = 1) -> nn.Sequential:
    """Convolution, batch normalisation and ReLU, which export fuses into one int8 operator."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class ResNetTrunk(nn.Module):
    """ResNet18's `stem` (64 channels at stride 4) and its first `stages`, at strides 4, 8, 16 and 32.

    `narrow` halves the channels inside each residual block, and keeps one of the first stage's two blocks.
    """

    CHANNELS = (64, 128, 256, 512)

    def __init__(self, stages: int, pretrained: bool, narrow: bool) -> None:
        super().__init__()
        resnet = timm.create_model(_RESNET18 if pretrained else "resnet18", pretrained=pretrained)
        part = resnet.get_submodule
        self.stem = nn.Sequential(part("conv1"), part("bn1"), part("act1"), part("maxpool"))
        self.stages = nn.ModuleList(part(f"layer{index + 1}") for index in range(stages))
        if narrow:
            self.stages[0] = nn.Sequential(part("layer1.0"))
            for stage in self.stages:
                for block in stage.children():
                    _halve(cast(timm.models.resnet.BasicBlock, block))

    def forward(self, image: Tensor) -> list[Tensor]:
        features = [self.stem(image)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return features[1:]


@torch.no_grad()
def _halve(block: "timm.models.resnet.BasicBlock") -> None:
    """Keep the inner channels that move the block's output most."""
    gain, offset = block.get_parameter("bn1.weight").abs(), block.get_parameter("bn1.bias")
    influence = (offset + gain).clamp(min=0) * block.conv2.weight.norm(dim=(2, 3)).norm(dim=0)
    kept = influence.topk(len(influence) // 2).indices.sort().values
    block.conv1.weight = nn.Parameter(block.conv1.weight[kept])
    block.conv2.weight = nn.Parameter(block.conv2.weight[:, kept])
    block.conv1.out_channels = block.conv2.in_channels = len(kept)
    state = {name: value[kept] if value.ndim else value for name, value in block.bn1.state_dict().items()}
    block.bn1 = nn.BatchNorm2d(len(kept))
    block.bn1.load_state_dict(state)


def to_windows(maps: Tensor, size: int) -> Tensor:
    """(B, C, H, W) to (B x windows, C, size, size), row by row."""
    _, channels, height, width = map(int, maps.shape)
    split = maps.reshape(-1, channels, height // size, size, width // size, size)
    return split.permute(0, 2, 4, 1, 3, 5).reshape(-1, channels, size, size)


def from_windows(windows: Tensor, rows: int, cols: int) -> Tensor:
    """The inverse of `to_windows`, for `rows` x `cols` windows an image."""
    _, channels, size, _ = map(int, windows.shape)
    split = windows.reshape(-1, rows, cols, channels, size, size)
    return split.permute(0, 3, 1, 4, 2, 5).reshape(-1, channels, rows * size, cols * size)


def positional_encoding(side: int, width: int, device: torch.device) -> Tensor:
    """The DENT paper's equation 6, as (side x side, width)."""
    position = torch.arange(side, device=device, dtype=torch.float32)
    frequency = 10000 ** -(torch.arange(0, width, 4, device=device) / width)
    x, y = (axis.reshape(-1, 1) * frequency for axis in torch.meshgrid(position, position, indexing="xy"))
    return torch.stack([x.sin(), x.cos(), y.sin(), y.cos()], dim=2).flatten(1)


def height_bands(height: Tensor) -> Tensor:
    """(B, 3, h, w) from metres: whether the height is known, its square root, and its relief against 2 m around."""
    metres = height.clamp(min=0)
    relief = metres - F.avg_pool2d(metres, 5, 1, 2, count_include_pad=False)
    return torch.cat([(height + 1).clamp(0, 1), metres.sqrt() / 2, torch.tanh(relief / 3) * 2], dim=1)


def poisson_loss(density: Tensor, target: Tensor, weight: Tensor) -> Tensor:
    """The Poisson deviance per crop. Unlike L1 on sparse maps, it is least where the expected count is right."""
    density, target = density.float() + 1e-7, target.clamp(min=0)
    return (weight * (density - target + torch.xlogy(target, target) - target * density.log())).sum() / len(density)
