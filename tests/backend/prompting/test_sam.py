"""With SAM 2.1 tiny's real weights, and with small checkpoints from Meta's own code."""

import shutil
from functools import partial

import numpy as np
import pytest
import shapely
import torch
import transformers
from segment_anything import modeling

from crownsight.engine import session
from crownsight.engine.boxes import iou
from crownsight.errors import InputError
from crownsight.geo.imagery import open_imagery
from crownsight.progress import SILENT
from crownsight.prompting.checkpoints import load_sam
from crownsight.prompting.outliner import Outliner, Prompt
from crownsight.prompting.proposals import propose_crowns
from crownsight.prompting.sam import DECODER_FILE, Sam
from crownsight.prompting.views import Pyramid
from crownsight.prompting.weights import DEFAULT_SAM, exported_sam
from support.sam import sam_home


@pytest.fixture(scope="module")
def real_sam():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CROWNSIGHT_HOME", str(sam_home()))
        try:
            return Sam(exported_sam(DEFAULT_SAM, SILENT))
        except InputError as error:
            if "Cannot download" not in str(error):
                raise
            pytest.skip(f"SAM's real weights were not run: {error}")


@pytest.fixture(scope="module")
def outliner(real_sam, forest):
    return Outliner(Pyramid(open_imagery(forest.image)), real_sam)


@pytest.mark.parametrize("as_points", [False, True])
def test_the_real_sam_outlines_every_disc(outliner, forest, as_points):
    boxes = np.tile(forest.tops, 2) if as_points else forest.boxes
    found = propose_crowns(outliner, outliner.pyramid.boxes_m(boxes), SILENT)
    assert len(found.polygons) == forest.trees
    assert iou(shapely.bounds(found.polygons), forest.boxes).min() > 0.75
    assert shapely.area(found.polygons) == pytest.approx(np.pi * forest.radii_m**2, rel=0.25)


def test_a_click_picks_one_of_the_crowns_in_a_box(outliner, forest):
    tops_m = outliner.pyramid.to_ground(forest.tops)
    pair_m = tops_m[np.argsort(np.linalg.norm(tops_m - tops_m[0], axis=1))[:2]]
    box_m = np.stack([pair_m.min(axis=0) - 2.5, pair_m.max(axis=0) + 2.5]).clip(0, 40)
    for wanted, unwanted in (pair_m, pair_m[::-1]):
        prompt = Prompt(box_m, wanted[None], unwanted[None])
        crown = outliner.outline(prompt, outliner.pyramid.view_holding(box_m, 0)).shape.polygon
        assert shapely.contains_xy(crown, *wanted) and not shapely.contains_xy(crown, *unwanted)


@pytest.fixture(scope="module")
def meta_sam():
    """The structure of ViT-B, L and H, with a narrow encoder of two blocks."""
    torch.manual_seed(0)
    encoder = modeling.ImageEncoderViT(
        embed_dim=8,
        depth=2,
        num_heads=1,
        norm_layer=partial(torch.nn.LayerNorm, eps=1e-6),
        use_rel_pos=True,
        window_size=14,
        global_attn_indexes=[1],
    )
    decoder = modeling.MaskDecoder(transformer_dim=256, transformer=modeling.TwoWayTransformer(2, 256, 8, 2048))
    sam = modeling.Sam(encoder, modeling.PromptEncoder(256, (64, 64), (1024, 1024), 16), decoder)
    for name, weights in sam.named_parameters():
        if "pos" in name or "norm" in name:
            weights.data += 0.1 * torch.randn_like(weights)
    return sam.eval()


@torch.no_grad()
def test_a_checkpoint_from_meta_gives_the_masks_of_their_own_code(meta_sam, tmp_path):
    torch.save(meta_sam.state_dict(), tmp_path / "sam.pth")
    pixels, box = torch.randn(1, 3, 1024, 1024), torch.tensor([[200.0, 300, 500, 450]])
    sparse, dense = meta_sam.prompt_encoder(None, box, None)
    positions = meta_sam.prompt_encoder.get_dense_pe()
    expected, _ = meta_sam.mask_decoder(meta_sam.image_encoder(pixels), positions, sparse, dense, False)
    masks = load_sam(tmp_path / "sam.pth")(pixels, input_boxes=box[None], multimask_output=False).pred_masks
    torch.testing.assert_close(masks[0], expected, atol=1e-3, rtol=1e-3)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_a_checkpoint_that_holds_code_or_lacks_a_tensor_is_refused(meta_sam, tmp_path):
    incomplete = {name: tensor for name, tensor in meta_sam.state_dict().items() if "iou_token" not in name}
    for content in ({"weights": Trap(tmp_path / "ran")}, incomplete):
        torch.save(content, tmp_path / "sam.pth")
        with pytest.raises(InputError, match="not a complete checkpoint"):
            load_sam(tmp_path / "sam.pth")
    assert not (tmp_path / "ran").exists()


def test_a_folder_of_another_model_is_refused(tmp_path):
    transformers.BertConfig().save_pretrained(tmp_path)
    with pytest.raises(InputError, match="does not hold SAM"):
        load_sam(tmp_path)


def test_damaged_graphs_name_their_cure(green_sam, tmp_path):
    folder = shutil.copytree(green_sam, tmp_path / "sam")
    (folder / DECODER_FILE).write_bytes(b"cut short")
    with pytest.raises(InputError, match="Delete that folder"):
        Sam(folder)


@pytest.mark.filterwarnings("ignore:Specified provider")
@pytest.mark.skipif(bool(session.offered_gpus()), reason="it needs the CPU build of ONNX Runtime")
def test_a_gpu_that_does_not_work_is_never_passed_over_in_silence(green_sam, monkeypatch):
    monkeypatch.setattr(session, "offered_gpus", lambda: ["directml"])
    sam = Sam(green_sam)
    assert sam.device == "cpu"
    assert "GPU failed (directml" in sam.notes[0]
    with pytest.raises(InputError, match="No usable GPU"):
        Sam(green_sam, "gpu")
