"""Making crops look like other cameras, seasons and height models.

`bold` is (B, 1, 1, 1), and true for the crops that get the full range of changes. The rest get a slight jitter.
"""

import torch
import torch.nn.functional as F
from torch import Tensor

from crownsight.engine.inputs import NO_DATA_GREY, NO_HEIGHT
from crownsight.networks.family import IMAGE_SPREAD


def vary_image(image: Tensor, bold: Tensor) -> Tensor:
    """(B, 3, S, S) normalised, in and out."""
    rgb = (image * IMAGE_SPREAD + NO_DATA_GREY) / 255
    rgb = _vary_detail(_vary_colour(rgb.clamp(1e-3, 1), 0.3 + 0.7 * bold), bold)
    rgb = rgb.clamp(0, 1) * 255
    return (torch.where(_chance(bold, 0.35), _through_jpeg(rgb), rgb) - NO_DATA_GREY) / IMAGE_SPREAD


def vary_height(metres: Tensor, known: Tensor, bold: Tensor, dropped_share: float) -> Tensor:
    """The height input from (B, 1, s, s) heights and their mask: rescaled, coarsened to about a metre, or missing."""
    side = metres.shape[-1]
    coarse = _through_size(metres, round(side / 2.5))
    # Coarse height models hold either a cell's mean or its highest return.
    coarse = torch.where(_chance(bold, 0.5), coarse, (coarse + F.max_pool2d(coarse, 3, 1, 1)) / 2)
    metres = torch.where(_chance(bold, 0.3), coarse, metres) * (_spread(bold, 0.5) * (0.3 + 0.7 * bold)).exp()
    holes = _chance(bold, 0.1) & bold & (_clouds(metres, 3) > 0.5)
    return torch.where(known & ~holes & ~_chance(bold, dropped_share), metres, NO_HEIGHT)


def ragged_gaps(like: Tensor, bold: Tensor) -> Tensor:
    """(B, 1, S, S) true where a crop loses its imagery, as mosaics do over water and along their edges."""
    blobs = F.interpolate(_clouds(like[..., ::16, ::16], 9), like.shape[-1], mode="bicubic")
    return bold & _chance(bold, 0.1) & (blobs > _spread(bold, 0.6))


def _vary_colour(rgb: Tensor, strength: Tensor) -> Tensor:
    grey, mean = rgb.mean(dim=1, keepdim=True), rgb.mean(dim=(1, 2, 3), keepdim=True)
    chroma, turn = rgb - grey, _spread(strength, 0.5) * strength
    chroma = chroma * turn.cos() + (chroma.roll(1, 1) - chroma.roll(-1, 1)) * turn.sin() / 3**0.5
    rgb = mean + (grey - mean) * (_spread(strength, 0.45) * strength).exp()
    rgb = rgb + chroma * ((_spread(strength, 0.8) + 0.15) * strength).exp()
    rgb = rgb.clamp(1e-3, 1) ** ((_spread(strength, 0.5) + 0.15) * strength).exp()
    gain = _spread(strength, 0.3) + _spread(rgb[:, :, :1, :1], 0.12) + 0.08 * _clouds(rgb, 3)
    return rgb * (gain * strength).exp()


def _vary_detail(rgb: Tensor, bold: Tensor) -> Tensor:
    side = rgb.shape[-1]
    # Drone imagery is sharper than ours and has leaf-scale texture, even on crowns that we had to enlarge.
    crisp = bold & _chance(bold, 0.5)
    rgb = rgb + crisp * 2 * torch.rand_like(rgb[:, :1, :1, :1]) * (
        rgb - F.avg_pool2d(rgb, 3, 1, 1, count_include_pad=False)
    )
    texture = sum(_clouds(rgb, side // size) * _spread(bold, 0.1) for size in (1, 2, 4))
    rgb = rgb * (1 + crisp * texture)
    streaked = F.avg_pool2d(rgb, (1, 5), 1, (0, 2), count_include_pad=False)
    rgb = torch.where(bold & _chance(bold, 0.1), streaked, rgb)
    coarse = _through_size(rgb, round(side / (1.5 + 1.6 * float(torch.rand(())))))
    rgb = torch.where(_chance(bold, 0.2) & ~crisp | _chance(bold, 0.05), coarse, rgb)
    return rgb + bold * _chance(bold, 0.3) * _spread(bold, 0.04) * torch.randn_like(rgb)


def _through_jpeg(rgb: Tensor) -> Tensor:
    """Bytes as JPEG keeps them at qualities of about 60 to 95. Most orthophotos are stored that way."""
    luma = (rgb * rgb.new_tensor([0.299, 0.587, 0.114])[:, None, None]).sum(dim=1, keepdim=True)
    step = 4.5 + _spread(luma[..., :1, :1], 3.5)
    chroma = _rounded_frequencies(F.avg_pool2d(rgb - luma, 2), 2.5 * step)
    return (_rounded_frequencies(luma, step) + F.interpolate(chroma, scale_factor=2, mode="bilinear")).clamp(0, 255)


def _rounded_frequencies(maps: Tensor, step: Tensor) -> Tensor:
    """Round the cosine transform of each 8 x 8 block, more coarsely as the frequency rises."""
    index = torch.arange(8.0, device=maps.device)
    basis = F.normalize(((2 * index + 1) * index[:, None] * torch.pi / 16).cos(), dim=1)
    steps = step[..., None, None] * (1 + 0.6 * (index + index[:, None]))
    with torch.autocast(maps.device.type, enabled=False):
        frequencies = basis @ maps.float().unfold(2, 8, 8).unfold(3, 8, 8) @ basis.T
        return (basis.T @ ((frequencies / steps).round() * steps) @ basis).transpose(3, 4).reshape(maps.shape)


def _through_size(maps: Tensor, side: int) -> Tensor:
    return F.interpolate(F.interpolate(maps, side, mode="bilinear", antialias=True), maps.shape[-1], mode="bilinear")


def _clouds(like: Tensor, side: int) -> Tensor:
    """(B, 1, S, S) smooth noise with `side` blobs across."""
    return F.interpolate(torch.randn(len(like), 1, side, side, device=like.device), like.shape[-1], mode="bilinear")


def _spread(like: Tensor, extent: float) -> Tensor:
    return (torch.rand(like.shape, device=like.device) * 2 - 1) * extent


def _chance(like: Tensor, probability: float) -> Tensor:
    return torch.rand(like.shape, device=like.device) < probability
