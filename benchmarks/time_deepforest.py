"""Print the seconds that DeepForest's ``predict_tile`` takes on a raster. It runs in DeepForest's own environment.

The network keeps random weights, so nothing is downloaded. Its arithmetic is the same, and it finds no boxes to merge,
which favours DeepForest. So does leaving out its start and the building of its model.
"""

import sys
import time
from functools import partial

from torchvision.models import detection

retinanet = partial(detection.retinanet_resnet50_fpn, weights=None, weights_backbone=None)
detection.retinanet_resnet50_fpn = lambda **_: retinanet()

if __name__ == "__main__":
    from deepforest.main import deepforest

    model = deepforest(config_args={"model": {"name": None}, "num_classes": 1, "label_dict": {"Tree": 0}})
    started = time.perf_counter()
    model.predict_tile(path=sys.argv[1])
    print(f"\n{time.perf_counter() - started}")
