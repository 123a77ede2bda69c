"""Diameter, basal area and volume from the user's equations. They are QGIS expressions, so this runs in QGIS."""
