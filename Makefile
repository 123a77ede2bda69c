# Every target installs what it needs, into .venv and .tools. docs/development.md describes them.
PYTHON ?= python$(shell cat .python-version)
QGIS ?= 3.44
QGIS_VERSIONS := 3.44 3.40

BIN := .venv/bin
PINS := requirements/$(subst Darwin,macos,$(subst Linux,linux,$(shell uname -s)))-$(shell uname -m)
BASE := .venv/base.installed
DEV := .venv/dev.installed
EXTRAS := $(wildcard $(PINS)/train.txt $(PINS)/cluster.txt)
INSTALL := $(BIN)/uv pip install --quiet --python
# The Python and the wheels that the plugin's setup gives a user.
BACKEND := .tools/backend
QGIS_READY := .tools/qgis-$(QGIS)/installed
IN_QGIS := micromamba run -p $(CURDIR)/.tools/qgis-$(QGIS)
CONDA_CREATE = micromamba create --yes --quiet -p $(CURDIR)/$(@D) -c conda-forge
PROFILE := .tools/profiles/default

# Libraries are installed uncompiled to save time, and must not be compiled again by every process.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run setup test test-backend test-plugin test-plugin-everywhere lint bench qgis package pins translations

run: $(BASE)
	$(BIN)/crownsight sample -o out/sample
	$(BIN)/crownsight count out/sample/OSBS_029.tif -o out/density.tif --overwrite

setup: $(DEV) $(BACKEND)/installed $(QGIS_VERSIONS:%=.tools/qgis-%/installed)

test: test-backend test-plugin-everywhere

test-backend: $(DEV)
	$(BIN)/pytest $(TESTS)

test-plugin: $(BACKEND)/installed $(QGIS_READY)
	QT_QPA_PLATFORM=offscreen $(IN_QGIS) python -m pytest -c tests/plugin/pytest.ini $(or $(TESTS),tests/plugin)

# One after the other, because they share a settings folder.
test-plugin-everywhere: setup
	set -e; for version in $(QGIS_VERSIONS); do $(MAKE) test-plugin QGIS=$$version; done

lint: $(DEV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	mkdir -p build/typing/crownsight_qgis
	ln -sf ../../../__init__.py ../../../plugin build/typing/crownsight_qgis
	$(BIN)/mypy

bench: $(BASE) $(QGIS_READY) .tools/deepforest/installed
	$(BIN)/python -m benchmarks $(ARGS)

qgis: $(BACKEND)/installed $(QGIS_READY)
	mkdir -p $(PROFILE)/python/plugins $(PROFILE)/QGIS
	ln -sfn $(CURDIR) $(PROFILE)/python/plugins/crownsight_qgis
	test -f $(PROFILE)/QGIS/QGIS3.ini || cp tools/scratch_profile.ini $(PROFILE)/QGIS/QGIS3.ini
	CROWNSIGHT_PYTHON=$(CURDIR)/$(BACKEND) $(IN_QGIS) qgis --profiles-path $(CURDIR)/.tools --noversioncheck $(ARGS)

package: $(DEV)
	$(BIN)/python tools/package.py
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .

pins: $(DEV)
	$(BIN)/python tools/pin_requirements.py

# What is translated is compiled even if strings are missing, which fails the target afterwards.
translations: $(BASE) $(QGIS_READY)
	$(BIN)/python tools/translations.py; missing=$$?; $(IN_QGIS) lrelease -silent i18n/*.ts && exit $$missing

$(BIN)/uv: .python-version
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet -c requirements/dev.txt uv

$(BASE): $(PINS)/cpu.txt $(BIN)/uv
	$(INSTALL) .venv -c $< -e .
	touch $@

$(DEV): $(BASE) $(EXTRAS) requirements/dev.txt
	$(INSTALL) .venv $(addprefix -r ,$(filter %.txt,$^))
	touch $@

$(BACKEND)/installed: $(PINS)/cpu.txt $(EXTRAS) | $(BIN)/uv
	$(CONDA_CREATE) python=3.12 >/dev/null
	$(INSTALL) $(@D)/bin/python --only-binary :all: -c requirements/dev.txt uv $(addprefix -r ,$^)
	touch $@

.tools/qgis-%/installed:
	$(CONDA_CREATE) qgis=$* pytest pip >/dev/null
	$(@D)/bin/python -m pip install --quiet pytest-qgis==5.0.2
	touch $@

.tools/deepforest/installed:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet -c requirements/dev.txt deepforest==2.1.0
	touch $@
