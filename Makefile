# `make test-plugin QGIS=3.40 TESTS=tests/plugin/test_worker.py` picks a QGIS version and some tests.
QGIS ?= 3.44
TESTS ?= tests/plugin
PYTHON ?= python3

BIN := .venv/bin
QGIS_ENV := $(CURDIR)/.tools/qgis-$(QGIS)
IN_QGIS := micromamba run -p $(QGIS_ENV)

.PHONY: test-plugin

test-plugin:
	QT_QPA_PLATFORM=offscreen $(IN_QGIS) python -m pytest -c tests/plugin/pytest.ini $(TESTS)
