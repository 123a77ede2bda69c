import numpy as np
from crownsight_qgis.plugin import styles
from osgeo import gdal
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsFeature, QgsGeometry, QgsRasterLayer, QgsVectorLayer

gdal.UseExceptions()


def squares(stockings, fields="&field=trees_per_ha:double"):
    layer = QgsVectorLayer(f"Polygon?crs=EPSG:32617{fields}", "squares", "memory")
    features = [QgsFeature(layer.fields()) for _ in stockings]
    for place, (feature, stocking) in enumerate(zip(features, stockings, strict=True)):
        x, y = 500_000 + 5 * (place % 100), 3_300_000 + 5 * (place // 100)
        feature.setGeometry(QgsGeometry.fromWkt(f"POLYGON(({x} {y}, {x + 4} {y}, {x + 4} {y + 4}, {x} {y}))"))
        feature.setAttributes([stocking])
    layer.dataProvider().addFeatures(features)
    return layer


def test_the_density_legend_is_per_hectare_on_the_ground(tmp_path):
    """At 60 degrees north a Web Mercator cell of 2 m is 1 m wide, so 0.039 trees in it are 390 a hectare."""
    raster = gdal.GetDriverByName("GTiff").Create(str(tmp_path / "density.tif"), 20, 20, 1, gdal.GDT_Float32)
    raster.SetGeoTransform((0, 2, 0, 8_399_738, 0, -2))
    raster.SetProjection(QgsCoordinateReferenceSystem("EPSG:3857").toWkt())
    raster.WriteRaster(0, 0, 20, 20, np.full(400, 0.039, np.float32).tobytes())
    del raster
    layer = QgsRasterLayer(str(tmp_path / "density.tif"))

    styles.style_density(layer)

    labels = [label for label, _ in layer.renderer().legendSymbologyItems()]
    assert labels == [f"{trees} trees/ha" for trees in (0, 100, 200, 300, 400)]


def test_stands_are_shaded_only_if_they_differ():
    alike, different = squares([300, 300]), squares([100, 700, None])

    styles.style_stands(alike)
    styles.style_stands(different)

    assert alike.renderer().type() == "singleSymbol" and alike.labelsEnabled()
    assert all(different.renderer().rangeForValue(value) for value in (0, 100, 700))


def test_only_a_large_layer_is_indexed_and_hidden_when_zoomed_out(monkeypatch):
    monkeypatch.setattr(styles, "_MOST_DRAWN", 500)
    small, large = squares([1] * 500), squares([1] * 2000)

    styles.style_crowns(small)
    styles.style_crowns(large)

    assert not small.hasScaleBasedVisibility()
    assert large.isInScaleRange(300) and not large.isInScaleRange(1000)
    assert large.hasSpatialIndex() == Qgis.SpatialIndexPresence.Present
