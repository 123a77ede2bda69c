-- An annotation file of format version 1. Never change it: every later Crownsight must open such files.
PRAGMA application_id = 1196444487;
PRAGMA user_version = 10400;

CREATE TABLE gpkg_spatial_ref_sys (srs_name TEXT, srs_id INTEGER PRIMARY KEY, organization TEXT,
    organization_coordsys_id INTEGER, definition TEXT, description TEXT);
INSERT INTO gpkg_spatial_ref_sys VALUES ('WGS 84 / UTM zone 17N', 32617, 'EPSG', 32617, 'undefined', NULL);

CREATE TABLE gpkg_contents (table_name TEXT PRIMARY KEY, data_type TEXT, identifier TEXT, description TEXT,
    last_change DATETIME, min_x DOUBLE, min_y DOUBLE, max_x DOUBLE, max_y DOUBLE, srs_id INTEGER);
INSERT INTO gpkg_contents (table_name, data_type, srs_id) VALUES
    ('crowns', 'features', 32617), ('points', 'features', 32617), ('areas', 'features', 32617),
    ('cover_points', 'features', 32617),
    ('crownsight', 'attributes', NULL), ('sources', 'attributes', NULL);

CREATE TABLE gpkg_geometry_columns (table_name TEXT, column_name TEXT, geometry_type_name TEXT, srs_id INTEGER,
    z TINYINT, m TINYINT);
INSERT INTO gpkg_geometry_columns VALUES
    ('crowns', 'geom', 'POLYGON', 32617, 0, 0), ('points', 'geom', 'POINT', 32617, 0, 0),
    ('areas', 'geom', 'POLYGON', 32617, 0, 0), ('cover_points', 'geom', 'POINT', 32617, 0, 0);

-- The test defines geometry(), which makes a GeoPackage blob of WKT.
CREATE TABLE crowns (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, geom POLYGON, class TEXT, status TEXT,
    origin TEXT, score REAL, touched BOOLEAN);
INSERT INTO crowns VALUES
    (1, geometry('POLYGON ((500002 3299998, 500006 3299998, 500004 3299994, 500002 3299998))'),
        'épicéa', 'accepted', 'sam2.1-tiny', 0.9, 1),
    (2, geometry('POLYGON ((500010 3299998, 500014 3299998, 500012 3299994, 500010 3299998))'),
        'tree', 'proposed', 'asfyolo', 0.4, 0),
    (3, geometry('POLYGON ((500002 3299990, 500006 3299990, 500004 3299986, 500002 3299990))'),
        'tree', 'rejected', 'asfyolo', 0.3, 1);

CREATE TABLE points (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, geom POINT, class TEXT, status TEXT,
    origin TEXT, score REAL, touched BOOLEAN);
INSERT INTO points VALUES (1, geometry('POINT (500015 3299985)'), NULL, 'accepted', 'person', NULL, 1);

CREATE TABLE areas (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, geom POLYGON, purpose TEXT, reviewed BOOLEAN,
    name TEXT);
INSERT INTO areas VALUES
    (1, geometry('POLYGON ((500000 3300000, 500020 3300000, 500020 3299980, 500000 3299980, 500000 3300000))'),
        'uncertain', 1, NULL),
    (2, geometry('POLYGON ((500030 3299970, 500040 3299970, 500040 3299960, 500030 3299960, 500030 3299970))'),
        'check', 1, 'Plot 1');

CREATE TABLE cover_points (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, geom POINT, canopy BOOLEAN);
INSERT INTO cover_points VALUES
    (1, geometry('POINT (500004 3299997)'), 1), (2, geometry('POINT (500025 3299975)'), 0),
    (3, geometry('POINT (500035 3299995)'), NULL);

CREATE TRIGGER crowns_touched AFTER UPDATE ON crowns WHEN OLD.geom IS NOT NEW.geom OR OLD.class IS NOT NEW.class
    BEGIN UPDATE crowns SET touched = 1 WHERE fid = NEW.fid; END;
CREATE TRIGGER points_touched AFTER UPDATE ON points WHEN OLD.geom IS NOT NEW.geom OR OLD.class IS NOT NEW.class
    BEGIN UPDATE points SET touched = 1 WHERE fid = NEW.fid; END;

CREATE TABLE crownsight (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, key TEXT, value TEXT);
INSERT INTO crownsight (key, value) VALUES
    ('format_version', '1'), ('id', '"first"'), ('bands', '[3, 2, 1]'), ('gsd', 'null'), ('crs', 'null');

CREATE TABLE sources (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, role TEXT, relative_path TEXT,
    absolute_path TEXT);
INSERT INTO sources (role, relative_path, absolute_path) VALUES
    ('image', 'ortho/forest.tif', 'D:/survey/ortho/forest.tif'),
    ('chm', 'ortho/forest_chm.tif', 'D:/survey/ortho/forest_chm.tif');
