"""A detector that is right on generated forests."""

import numpy as np

from support.models import GREEN, make_card, write_model

STRIDE = 2


def write_green_detector(path, widest_m=6.0, tall_m=None, **card_changes):
    """Boxes each patch of green as far as its tile shows it. With `tall_m`, its classes are short and tall."""
    settings = {"thresholds": {"score": 0.5, "nms_iou": 0.4}, "crown_range_m": (1.0, 25.0), "height": "optional"}
    card = make_card("detect", **settings | ({"classes": ("short", "tall")} if tall_m else {}) | card_changes)
    side, steps = card.tile_px, round(widest_m / card.gsd_m / STRIDE)
    y, x = np.mgrid[0:side:STRIDE, 0:side:STRIDE].astype(np.float32)

    # Each cell starts with its own four sides, measured inwards from the tile's; pooling spreads the outermost.
    spreading = "".join(
        f"""pooled{step} = MaxPool<kernel_shape = [3, 3], pads = [1, 1, 1, 1]>(reach{step})
            reach{step + 1} = Mul(pooled{step}, crown)
        """
        for step in range(steps)
    )
    classes = """
        fine = Resize(height, , twice)
        is_tall = Greater(fine, tall_m)
        tall = Cast<to = 1>(is_tall)
        tall_scores = Mul(peak, tall)
        short_scores = Sub(peak, tall_scores)
        score_maps = Concat<axis = 1>(short_scores, tall_scores)
    """
    body = f"""{GREEN}
        crown = MaxPool<kernel_shape = [1, 1], strides = [{STRIDE}, {STRIDE}]>(green)
        reach0 = Mul(own_sides, crown)
        {spreading}
        signed = Mul(reach{steps}, signs)
        box_maps = Add(signed, offsets)
        middle = Conv(box_maps, halves)
        apart = Sub(middle, places)
        distance = Abs(apart)
        farthest = ReduceMax(distance, channel)
        is_peak = Less(farthest, near)
        peaks = Cast<to = 1>(is_peak)
        peak = Mul(peaks, crown)
        {classes if tall_m else "score_maps = Identity(peak)"}
        box_rows = Reshape(box_maps, flat)
        score_rows = Reshape(score_maps, flat)
        boxes = Transpose<perm = [0, 2, 1]>(box_rows)
        scores = Transpose<perm = [0, 2, 1]>(score_rows)
    """
    return write_model(
        path,
        card,
        body,
        ["boxes", "scores"],
        own_sides=np.stack([side - x, side - y, x + 1, y + 1])[None],
        signs=np.float32([-1, -1, 1, 1]).reshape(1, 4, 1, 1),
        offsets=np.float32([side - 0.5, side - 0.5, 0.5, 0.5]).reshape(1, 4, 1, 1),
        halves=np.float32([[0.5, 0, 0.5, 0], [0, 0.5, 0, 0.5]]).reshape(2, 4, 1, 1),
        places=np.stack([x, y])[None] + 1,
        channel=[1],
        near=np.float32(1),
        flat=[0, 0, -1],
        **({"twice": np.float32([1, 1, 2, 2]), "tall_m": np.float32(tall_m)} if tall_m else {}),
    )
