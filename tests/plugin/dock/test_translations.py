"""`make translations` names the strings that are missing. These tests check what is shipped."""

import runpy
from contextlib import ExitStack

import pytest
from crownsight_qgis.plugin import ROOT
from crownsight_qgis.plugin.translation import install_translator, tr
from qgis.core import QgsApplication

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


def test_the_check_finds_missing_strings_and_changed_placeholders():
    assert "Try the sample" in TOOL["source_strings"]()
    assert len(list(TOOL["faults"]({"Run": "", "{n} s": "{m} s", "{n} h": "{n} Std."}))) == 2
