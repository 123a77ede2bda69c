import pytest
from qgis.core import QgsFeature, QgsGeometry, QgsRectangle, QgsVectorLayer


@pytest.fixture
def count(run, forest, green_counter):
    """Counts the generated forest, unless told otherwise."""
    return lambda **parameters: run("count", **{"INPUT": forest.image, "MODEL": green_counter} | parameters)


@pytest.fixture
def halves(forest, project):
    """A memory layer of the forest's west and east halves. Its field ``fid`` could not be a GeoPackage's key."""
    layer = QgsVectorLayer(f"Polygon?crs={forest.crs}&field=name:string&field=fid:string", "Peuplements é", "memory")
    left, bottom, right, top = forest.bounds
    for name, west, east in (("west", left, (left + right) / 2), ("east", (left + right) / 2, right)):
        stand = QgsFeature(layer.fields())
        stand.setAttributes([name, "same"])
        stand.setGeometry(QgsGeometry.fromRect(QgsRectangle(west, bottom, east, top)))
        layer.dataProvider().addFeature(stand)
    return project.addMapLayer(layer)
