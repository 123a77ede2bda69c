import shutil

import numpy as np
import pytest
import shapely
import torch
import transformers
from scipy import ndimage

from crownsight.errors import Cancelled, InputError
from crownsight.geo.imagery import open_imagery
from crownsight.jobs.preannotate import preannotate
from crownsight.labels.annotations import read_annotations
from crownsight.progress import SILENT
from crownsight.prompting.grounding import GroundingDino, phrases_in
from crownsight.prompting.text_boxes import Thresholds, find_in_views
from crownsight.prompting.views import Pyramid
from crownsight.prompting.weights import grounding_dino_folder
from support.forests import make_forest
from support.sam import sam_home

RGB = np.random.default_rng(0).integers(0, 255, (3, 96, 160), np.uint8)


@pytest.fixture(scope="module")
def random_dino(tmp_path_factory):
    """A folder like the hub's, with BERT's real tokenizer and a small network of random weights."""
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained("google-bert/bert-base-uncased")
    except OSError:
        pytest.skip("BERT's tokenizer cannot be downloaded")
    torch.manual_seed(0)
    swin = {"embed_dim": 8, "depths": [1] * 4, "num_heads": [1] * 4, "window_size": 2, "out_indices": [2, 3, 4]}
    bert = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    config = transformers.GroundingDinoConfig(
        backbone_config=transformers.SwinConfig(**swin),
        text_config=transformers.BertConfig(**bert),
        num_queries=20,
        d_model=32,
        encoder_layers=1,
        decoder_layers=2,
        encoder_ffn_dim=32,
        decoder_ffn_dim=32,
        encoder_attention_heads=2,
        decoder_attention_heads=2,
    )
    folder = tmp_path_factory.mktemp("dino")
    transformers.GroundingDinoForObjectDetection(config).save_pretrained(folder)
    images = transformers.GroundingDinoImageProcessor(size={"shortest_edge": 128, "longest_edge": 256})
    transformers.GroundingDinoProcessor(images, tokenizer).save_pretrained(folder)
    return folder


def test_phrases_are_lower_case_and_distinct():
    assert phrases_in(" Live  Tree. dead tree, live tree.") == ["live tree", "dead tree"]
    with pytest.raises(InputError, match="names nothing"):
        phrases_in(" . ")


def test_boxes_and_scores_agree_with_the_authors_processing_on_an_oblong_image(random_dino):
    boxes_px, scores, matches = GroundingDino(random_dino, ["tree", "dead conifer"], lambda: None).find(RGB)

    processor = transformers.AutoProcessor.from_pretrained(random_dino)
    network = transformers.GroundingDinoForObjectDetection.from_pretrained(random_dino)
    inputs = processor(images=RGB.transpose(1, 2, 0), text="tree. dead conifer.", return_tensors="pt")
    with torch.no_grad():
        outputs = network(**inputs)
    (expected,) = processor.post_process_grounded_object_detection(outputs, threshold=-1, target_sizes=[(96, 160)])
    assert boxes_px == pytest.approx(expected["boxes"].numpy(), abs=0.01)
    tokens = processor.tokenizer.convert_ids_to_tokens(inputs.input_ids[0])
    assert tokens == ["[CLS]", "tree", ".", "dead", "con", "##ifer", ".", "[SEP]"]
    chances = outputs.logits[0].sigmoid().numpy()
    assert matches == pytest.approx(np.column_stack([chances[:, 1], chances[:, 3:6].mean(axis=1)]), abs=1e-4)
    assert scores == pytest.approx(chances[:, [1, 3, 4, 5]].max(axis=1), abs=1e-4)


def test_a_text_goes_through_the_whole_job(random_dino, forest, green_sam, tmp_path):
    options = {"grounding_dino": random_dino, "box_threshold": 0.001, "text_threshold": 0, "sam": green_sam}
    summary = preannotate(forest.image, tmp_path / "labels.gpkg", text="Oak. Ash", **options)
    crowns = read_annotations(tmp_path / "labels.gpkg").crowns
    assert summary["model"] == "grounding-dino+green"
    assert summary["prompts"] == len(crowns) + sum(summary["dropped"].values()) > 0
    assert set(crowns.fields["class"]) <= {"oak", "ash"}


def test_a_cancel_is_heard_within_a_tile(random_dino):
    def cancel():
        raise Cancelled

    with pytest.raises(Cancelled):
        GroundingDino(random_dino, ["tree"], cancel).find(RGB)


@pytest.mark.parametrize(("text", "message"), [("tree " * 300, "Shorten it"), ("🌲", "in English")])
def test_unusable_texts_are_refused(random_dino, text, message):
    with pytest.raises(InputError, match=message):
        GroundingDino(random_dino, phrases_in(text), lambda: None)


@pytest.mark.parametrize("missing", ["config.json", "model.safetensors", "tokenizer*", "*processor_config.json"])
def test_an_incomplete_folder_is_refused(random_dino, tmp_path, missing):
    folder = shutil.copytree(random_dino, tmp_path / "dino", ignore=shutil.ignore_patterns(missing))
    with pytest.raises(InputError, match="folder"):
        GroundingDino(folder, ["tree"], lambda: None)


def find_green(rgb):
    """Like Grounding DINO: each tree twice, once more too weakly, and boxes around a stand and the whole tile."""
    patches = ndimage.find_objects(ndimage.label(rgb[1] > rgb[0])[0])
    trees = np.array([[cols.start, rows.start, cols.stop, rows.stop] for rows, cols in patches], float)
    boxes_px = np.vstack([trees, trees + 1, trees + 30, [[100, 100, 300, 300], [0, 0, 512, 512]]])
    scores = np.concatenate([np.repeat([0.6, 0.5, 0.1], len(trees)), [0.9, 0.9]])
    return boxes_px, scores, np.column_stack([scores / 2, scores])


def test_known_boxes_give_each_tree_once_across_tiles(tmp_path):
    forest = make_forest(tmp_path, size_m=(80, 80), trees=160)
    pyramid = Pyramid(open_imagery(forest.image))
    views = pyramid.views_over(pyramid.area_m(None), 0)
    found = find_in_views(find_green, pyramid, iter(views), Thresholds(0.25, 0.2))
    boxes = shapely.box(*pyramid.grid.to_map(found.boxes_px.reshape(-1, 2, 2)).reshape(-1, 4).T)
    box, tree = shapely.STRtree(shapely.points(forest.tops)).query(boxes, "contains")
    assert len(found) == len(set(box)) == len(set(tree)) == len(tree) == forest.trees
    assert shapely.bounds(boxes[box]) == pytest.approx(forest.boxes[tree], abs=0.15)
    assert set(found.classes) == {1}
    assert not len(find_in_views(find_green, pyramid, iter(views), Thresholds(0.25, 0.95)))


def test_weights_that_cannot_be_had_offer_the_detector(forest, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(InputError, match=r"Cannot download IDEA-Research/grounding-dino-tiny.*--detector asfyolo"):
        preannotate(forest.image, tmp_path / "labels.gpkg", text="tree")
    assert not list(tmp_path.iterdir())


def test_the_real_weights_find_trees(real_data, monkeypatch):
    monkeypatch.setenv("CROWNSIGHT_HOME", str(sam_home()))
    try:
        folder = grounding_dino_folder(None, SILENT)
    except InputError as error:
        pytest.skip(f"Grounding DINO's real weights were not run: {error}")
    pyramid = Pyramid(open_imagery(real_data / "neon" / "train" / "SJER_021.tif"))
    views = iter(pyramid.views_over(pyramid.area_m(None), 0))
    assert len(find_in_views(GroundingDino(folder, ["tree"], lambda: None).find, pyramid, views, Thresholds(0.25, 0.2)))
