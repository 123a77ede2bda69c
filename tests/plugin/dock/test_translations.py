"""`make translations` names the strings that are missing. These tests check what is shipped."""

import json
import runpy
import sys
from contextlib import ExitStack

import pytest
from crownsight_qgis.plugin import ROOT
from crownsight_qgis.plugin.runtime.errors import BackendError
from crownsight_qgis.plugin.runtime.worker import run_job
from crownsight_qgis.plugin.translation import install_translator, tr, tr_backend
from qgis.core import QgsApplication

sys.path.append(str(ROOT / "tools"))
TOOL = runpy.run_path(str(ROOT / "tools" / "translations.py"))
CATALOGUES = {"es_MX": "es", "pt_BR": "pt_BR", "de": "de", "zh-Hans": "zh_CN"}


@pytest.mark.parametrize("language", CATALOGUES)
def test_qgis_shows_every_translation_and_each_can_be_filled_in(language, monkeypatch):
    monkeypatch.setattr(QgsApplication, "translation", lambda _: language)
    catalogue = TOOL["read_catalogue"](ROOT / "i18n" / f"crownsight_{CATALOGUES[language]}.ts")
    translated = {source: text for source, text in catalogue.items() if text}
    with ExitStack() as undo:
        install_translator(undo)
        assert {source: tr(source) for source in translated} == translated
    assert tr("Run") == "Run" != translated["Run"]
    assert not list(TOOL["faults"](translated))


@pytest.fixture
def in_german(monkeypatch):
    monkeypatch.setattr(QgsApplication, "translation", lambda _: "de")
    with ExitStack() as undo:
        install_translator(undo)
        yield


@pytest.mark.usefixtures("in_german")
def test_each_message_of_the_backend_finds_its_own_template():
    values = [f"C:/Wald {{{number}}}%s.tif".replace(" ", "_") for number in range(6)]
    for template in json.loads((ROOT / "i18n" / "backend_messages.json").read_text("utf-8")):
        assert tr_backend(template.format(*values)) == tr(template).format(*values)
    assert tr_backend("Something that no template knows") == "Something that no template knows"


@pytest.mark.usefixtures("in_german")
def test_a_refusal_of_the_real_backend_arrives_translated():
    with pytest.raises(BackendError, match="Es gibt kein Modell Fichte"):
        run_job("models", {"action": "show", "model": "Fichte"})


def test_the_check_finds_missing_strings_and_changed_placeholders():
    assert "Try the sample" in TOOL["source_strings"]()
    assert len(list(TOOL["faults"]({"Run": "", "{n} s": "{m} s", "{n} h": "{n} Std."}))) == 2
