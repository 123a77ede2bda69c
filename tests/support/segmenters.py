"""A segmenter that is right on generated forests."""

from support.models import GREEN, make_card, write_model


def write_green_segmenter(path, **card_changes):
    """Green is canopy, and each connected patch of it is a crown."""
    card = make_card("segment", **{"thresholds": {"score": 0.5, "nms_iou": 0.4, "canopy": 0.5}} | card_changes)
    body = f"{GREEN} canopy = AveragePool<kernel_shape = [2, 2], strides = [2, 2]>(green)"
    return write_model(path, card, body, ["canopy"])
