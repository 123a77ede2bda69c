"""The encoder with the target subnet, which is all that a model file holds."""

from dataclasses import dataclass

from torch import Tensor

from crownsight.networks.adatreeformer.decoder import Decoder, DecoderShape
from crownsight.networks.adatreeformer.encoder import SwinEncoder
from crownsight.networks.adatreeformer.losses import DistributionMatching
from crownsight.networks.family import Batch, Network
from crownsight.networks.targets import crop_border, density_target, known_cells


@dataclass(frozen=True)
class Shape:
    swin: str
    depths: tuple[int, int, int, int]
    last_width: int | None
    decoder: DecoderShape
    matching: DistributionMatching
    sigma_px: float
    discriminator_stages: tuple[tuple[int, ...], ...]
    discriminator_hidden: int
    margin_px: int


class AdaTreeFormer(Network):
    """Square inputs, whose side is a multiple of the coarsest attention window."""

    float_modules = ("encoder", *(f"decoder.blocks.{index}.refine" for index in range(3)), "decoder.estimation.last")

    def __init__(self, shape: Shape, pretrained: bool) -> None:
        super().__init__()
        self.shape, self.stride = shape, shape.decoder.density_stride
        self.encoder = SwinEncoder(shape.swin, shape.depths, shape.last_width, pretrained)
        self.decoder = Decoder(shape.decoder, shape.depths, self.encoder.widths)

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        density, _ = self.decoder.self_domain(self.encoder(image))
        return {"density": crop_border(density, self.shape.margin_px // self.stride)}

    def loss(self, batch: Batch, progress: float) -> Tensor:
        """Plain supervised training, as for the paper's baseline. `Adaptation` has the whole method."""
        density, _ = self.decoder.self_domain(self.encoder(batch.image))
        return self.shape.matching(density, *self.targets(batch), self.stride)

    def targets(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The density and its weight. Boxes count as their centres, so that every tree makes a like peak."""
        return density_target(batch, self.stride, sigma_px=self.shape.sigma_px), known_cells(batch, self.stride)
