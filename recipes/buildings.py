"""Generated buildings on real plots. No public plot has both roofs and heights, so all that is tall would be a tree."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import uniform_filter

from crownsight.engine.boxes import centres
from crownsight.engine.canopy import CANOPY_HEIGHT_M
from crownsight.engine.inputs import HEIGHT_STRIDE
from crownsight.labels.scene import LABEL_STRIDE, NO_CROWN, NOT_OUTLINED, Scene, at_points


def with_buildings(scene: Scene, count: int, rng: np.random.Generator) -> Scene:
    """A copy in which flat, gabled and hipped roofs hide some of the trees."""
    rgb, built = scene.rgb.astype(np.float32), np.zeros(scene.valid.shape, bool)
    heights_m = np.zeros(built.shape, np.float32)
    sun = rng.integers(-20, 21, 2)
    for _ in range(count):
        roof, brightness, metres = _roof(built.shape, _open_spot(scene, built, rng), rng)
        rgb[:, np.roll(roof, sun, (0, 1)) & ~built] *= rng.uniform(0.3, 0.7)
        colour = np.exp(rng.uniform(np.log(50), np.log(220))) * rng.normal(1, rng.choice([0.04, 0.15, 0.3]), (3, 1))
        rgb[:, roof] = colour * brightness[roof] + rng.normal(0, rng.uniform(1, 8), roof.sum())
        heights_m[roof], built = metres[roof], built | roof

    def under_roofs(values: np.ndarray | None, stride: int, replacement: np.ndarray | int) -> np.ndarray | None:
        return None if values is None else np.where(built[::stride, ::stride], replacement, values).astype(values.dtype)

    kept = ~at_points(built, centres(scene.boxes_px))
    crowns = None if scene.crowns is None else np.where(scene.crowns == NO_CROWN, NO_CROWN, NOT_OUTLINED)
    return replace(
        scene,
        rgb=rgb.clip(0, 255).astype(np.uint8),
        boxes_px=scene.boxes_px[kept],
        sized=scene.sized[kept],
        class_names=scene.class_names[kept],
        heights_m=under_roofs(scene.heights_m, HEIGHT_STRIDE, heights_m[::HEIGHT_STRIDE, ::HEIGHT_STRIDE]),
        crowns=under_roofs(crowns, LABEL_STRIDE, NO_CROWN),
        canopy=under_roofs(scene.canopy, LABEL_STRIDE, 0),
    )


def _open_spot(scene: Scene, built: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A row and column, mostly on open ground: a house that stands alone looks the most like a tree."""
    taken = built[::HEIGHT_STRIDE, ::HEIGHT_STRIDE] | (
        scene.heights_m is not None and scene.heights_m > CANOPY_HEIGHT_M
    )
    odds = (1.01 - uniform_filter(taken.astype(float), 25)) ** 8
    return np.array(np.unravel_index(rng.choice(odds.size, p=odds.ravel() / odds.sum()), odds.shape)) * HEIGHT_STRIDE


def _roof(shape: tuple[int, ...], centre: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    """A turned rectangle's mask, and over the whole image its brightness and its height."""
    y, x = np.indices(shape) - centre[:, None, None]
    turn, (half_length, half_width) = rng.uniform(0, np.pi), np.exp(rng.uniform(np.log(16), np.log(70), 2))
    along, across = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
    to_end, to_side = half_length - np.abs(along), half_width - np.abs(across)
    hipped, pitch = rng.random() < 0.3, rng.choice([0, rng.uniform(0.02, 0.1)], p=[0.3, 0.7])
    on_hip = hipped & (to_end < to_side)
    facing = np.where(on_hip, np.sign(along) * rng.uniform(-1, 1), np.sign(across) * rng.uniform(-1, 1))
    ribs = rng.choice([0, 0.06]) * np.sin(along * rng.uniform(0.5, 2))
    metres = rng.uniform(2.2, rng.choice([6, 14])) + pitch * np.where(on_hip, to_end, to_side)
    return np.minimum(to_end, to_side) > 0, 1 + 3 * pitch * facing + ribs, metres
