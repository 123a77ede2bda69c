"""Few-shot adaptation: the three subnets, CutMix and the domain discriminator, which only training uses."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.adatreeformer.losses import alignment_loss
from crownsight.networks.adatreeformer.network import AdaTreeFormer
from crownsight.networks.family import Batch, Network

_MIXED_SHARE = 0.5
_DENSITY_GAIN = 50.0


class Discriminator(nn.Module):
    """Section 3.2.3: a VGG that gives (B,) logits, high where it takes a density map for the source domain's."""

    def __init__(self, stages: Sequence[Sequence[int]], hidden: int) -> None:
        super().__init__()
        self.layers, width = nn.Sequential(), 1
        for stage in stages:
            for inputs, outputs in pairwise([width, *stage]):
                self.layers.extend([nn.Conv2d(inputs, outputs, 3, padding=1), nn.ReLU()])
            self.layers.append(nn.MaxPool2d(2))
            width = stage[-1]
        self.layers.extend([nn.AdaptiveAvgPool2d(2), nn.Flatten(), nn.Linear(4 * width, hidden), nn.ReLU()])
        self.layers.extend([nn.Linear(hidden, hidden), nn.ReLU()])
        for weight in self.layers.parameters():
            if weight.ndim > 1:
                nn.init.kaiming_normal_(weight)
        self.logit = nn.Linear(hidden, 1)

    def forward(self, density: Tensor) -> Tensor:
        return self.logit(self.layers(density * _DENSITY_GAIN))[:, 0].float()


class Adaptation(Network):
    """Trains `network` in place. The source and source-target subnets start as copies of its decoder."""

    def __init__(self, network: AdaTreeFormer) -> None:
        super().__init__()
        self.network, shape, width = network, network.shape, network.encoder.widths[0]
        self.source_subnet, self.cross_subnet = deepcopy(network.decoder), deepcopy(network.decoder)
        self.source_skip = nn.Conv2d(width, width, 1, bias=False)
        nn.init.zeros_(self.source_skip.weight)
        self.discriminator = Discriminator(shape.discriminator_stages, shape.discriminator_hidden)

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        return self.network(image, height)

    def loss_across(self, source: Batch, target: Batch, progress: float) -> Tensor:
        """Equation 10, for batches of one size."""
        network = self.network
        target_image, target_density, target_known = cutmix(target.image, *network.targets(target))
        of_source, of_target = network.encoder(source.image), network.encoder(target_image)
        t_s, source_scores = self.source_subnet.self_domain(of_source)
        t_t, target_scores = network.decoder.self_domain(of_target)
        values, skip = of_source[3][-1] + of_target[3][-1], of_target[0][-1] + self.source_skip(of_source[0][-1])
        t_st, cross_scores = self.cross_subnet(of_target, of_source, values, skip)

        source_density, source_known = network.targets(source)
        labelled = torch.cat([source_density, target_density, target_density])
        known = torch.cat([source_known, target_known, target_known])
        matching = 3 * network.shape.matching(torch.cat([t_s, t_t, t_st]), labelled, known, network.stride)
        alignment = alignment_loss(cross_scores, source_scores, target_scores)
        # The paper weighs both of these like the count loss.
        return matching + network.shape.matching.count_weight * (alignment + self.adversarial_loss(t_s, t_t, progress))

    def adversarial_loss(self, of_source: Tensor, of_target: Tensor, progress: float) -> Tensor:
        """Equation 9: the discriminator learns to tell the maps apart, and the subnets learn to stop it."""
        strength = 0.1 if progress < 0.5 else 1.0
        logits = self.discriminator(reverse_gradient(torch.cat([of_source, of_target]), strength))
        source_logits, target_logits = logits.chunk(2)
        return F.softplus(-source_logits).mean() + F.softplus(target_logits).mean()


def reverse_gradient(values: Tensor, strength: float) -> Tensor:
    """The same values, whose gradient is multiplied by ``-strength``."""
    return values.detach() - strength * (values - values.detach())


def cutmix(image: Tensor, *maps: Tensor) -> list[Tensor]:
    """In half of the crops, swap a rectangle of the image and of its coarser `maps` for the previous crop's."""
    crops, cells = len(image), maps[0].shape[-1]
    share, mixed, corner = torch.rand(crops, 4, 1, device=image.device).split([1, 1, 2], dim=1)
    side = share.sqrt() * (mixed < _MIXED_SHARE)
    position = (torch.arange(cells, device=image.device) + 0.5) / cells - corner * (1 - side)
    across, down = ((position > 0) & (position < side)).unbind(1)
    swapped = (down[:, None, :, None] & across[:, None, None, :]).float()
    return [torch.where(F.interpolate(swapped, one.shape[-1]) > 0, one.roll(1, 0), one) for one in (image, *maps)]
