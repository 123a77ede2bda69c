import pytest
from qgis.core import QgsPalettedRasterRenderer


def test_crowns_then_cover_and_gaps_from_their_mask(run, project, forest, in_backend, tmp_path):
    model, mask = str(tmp_path / "green.onnx"), str(tmp_path / "mask.tif")
    in_backend("import sys, support.segmenters as s; s.write_green_segmenter(sys.argv[1])", model)

    found = run(
        "segment", load=True, INPUT=forest.image, CHM=forest.chm, MODEL=model, OUTPUT="TEMPORARY_OUTPUT", MASK=mask
    )
    crowns, canopy = sorted(project.mapLayers().values(), key=lambda layer: layer.source() == mask)
    assert crowns.featureCount() == found["TREES"] == forest.trees
    assert all(7 < crown["height_m"] < 25 for crown in crowns.getFeatures())
    assert isinstance(canopy.renderer(), QgsPalettedRasterRenderer)

    measured = run("cover", load=True, INPUT=canopy, OUTPUT="TEMPORARY_OUTPUT", GAPS="TEMPORARY_OUTPUT")
    assert measured["CANOPY_COVER"] == pytest.approx(found["CANOPY_COVER"], abs=1e-3)
    assert project.mapLayersByName("Gaps")[0].featureCount() == measured["GAP_COUNT"] > 0
