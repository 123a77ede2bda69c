from qgis.core import QgsProcessingFeatureSourceDefinition, QgsVectorLayer

_MAKE_SAM = "import sys; from support.green_sam import write_green_sam; write_green_sam(sys.argv[1])"


def test_selected_boxes_become_proposals(run, project, forest, in_backend, tmp_path):
    in_backend(_MAKE_SAM, tmp_path / "green")
    boxes = QgsVectorLayer(forest.labels, "boxes")
    project.addMapLayer(boxes)
    boxes.selectByIds(sorted(boxes.allFeatureIds())[:7])
    selection = QgsProcessingFeatureSourceDefinition(boxes.id(), selectedFeaturesOnly=True)
    outputs = run(
        "preannotate", INPUT=forest.image, PROMPTS=selection, SAM=tmp_path / "green", OUTPUT=tmp_path / "labels.gpkg"
    )
    crowns = QgsVectorLayer(f"{outputs['OUTPUT']}|layername=crowns")
    assert outputs["TREES"] == crowns.featureCount() == 7
    assert boxes.boundingBoxOfSelected().buffered(0.3).contains(crowns.extent())
