"""Time SAM on the sample: encoding a tile, a click, and a crown in a batch.

python -m benchmarks.prompting [--sam NAME]
"""

import argparse
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from threading import Thread

import numpy as np
import shapely
from onnxruntime import RunOptions

import crownsight
from crownsight.engine.boxes import centres
from crownsight.errors import InputError
from crownsight.geo.vectors import read_features
from crownsight.jobs.outline_crown import outline_crown
from crownsight.labels.sources import Sources
from crownsight.progress import SILENT
from crownsight.prompting.live import live_outliner
from crownsight.prompting.outliner import Outliner
from crownsight.prompting.proposals import propose_crowns
from crownsight.prompting.weights import DEFAULT_SAM


def report(name: str, calls: Iterable[Callable[[], object]], each: int = 1) -> None:
    spans = []
    for call in calls:
        started = np.array([time.perf_counter(), time.process_time()])
        call()
        spans.append(([time.perf_counter(), time.process_time()] - started) * 1000 / each)
    (median, cpu), slowest = np.median(spans, axis=0), np.max(spans, axis=0)[0]
    print(f"{name}: median {median:.0f} ms, slowest {slowest:.0f} ms, median CPU time {cpu:.0f} ms")


def main(sam: str) -> None:
    sample = crownsight.sample()
    live = live_outliner(Sources(sample["image"]), sam, SILENT)
    pyramid = live.pyramid
    boxes = shapely.bounds(read_features(sample["labels"]).geometries)
    boxes_m = pyramid.boxes_m(boxes)
    rgb, _ = pyramid.read(pyramid.view_holding(centres(boxes_m[:1]), pyramid.usual_level))
    report(f"Encoding a tile on {live.sam.device}", [partial(live.sam.encode, rgb)] * 2)

    batch = partial(propose_crowns, Outliner(pyramid, live.sam), boxes_m, SILENT)
    batch()
    report("A crown in a batch, beyond encoding", [batch] * 3, len(boxes))

    clicks = [partial(outline_crown, sample["image"], positive=[top], sam=sam) for top in centres(boxes)]
    clicks[0]()
    report("A click on encoded ground", clicks)

    run = RunOptions()

    def keep_encoding() -> None:
        with suppress(InputError):
            while True:
                live.sam.encode(rgb, run)

    encoding = Thread(target=keep_encoding)
    encoding.start()
    report("A click while other ground is being encoded", clicks)
    run.terminate = True
    encoding.join()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sam", default=DEFAULT_SAM)
    main(**vars(parser.parse_args()))
