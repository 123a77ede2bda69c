"""What holds for every algorithm."""

import json
from pathlib import Path

import pytest
from crownsight_qgis.plugin.processing.algorithm import JobAlgorithm
from crownsight_qgis.plugin.processing.destinations import Destination
from crownsight_qgis.plugin.processing.sources import Imagery
from qgis.core import QgsApplication, QgsProcessingContext

SIGNATURES = """
import inspect, json, sys
from crownsight.jobs import load_job

parameters = {name: inspect.signature(load_job(name)).parameters for name in sys.argv[1:]}
print(json.dumps({job: {name: p.default is p.empty for name, p in found.items()} for job, found in parameters.items()}))
"""


@pytest.fixture
def every(algorithms):
    return {one.name(): one for one in QgsApplication.processingRegistry().providerById("crownsight").algorithms()}


def arguments_of(option):
    if option.name == "LOAD":
        return set()
    if isinstance(option, Imagery):
        return {"image", "bands", "gsd", "crs"} | (set() if option._whole else {"extent"})
    return {option.argument} | ({"overwrite"} if isinstance(option, Destination) else set())


def test_options_fit_their_jobs(every, in_backend):
    plain = {name: one for name, one in every.items() if getattr(type(one), "execute", None) is JobAlgorithm.execute}
    assert {"count", "detect", "segment", "train", "adapt", "evaluate"} <= set(plain)

    for name, required_by_argument in json.loads(in_backend(SIGNATURES, *plain)).items():
        given = {argument for option in plain[name].options() for argument in arguments_of(option)}
        assert given <= set(required_by_argument), name
        assert given >= {argument for argument, required in required_by_argument.items() if required}, name


def test_each_has_help_and_an_icon(every):
    for name, one in every.items():
        assert one.displayName() and one.group() and len(one.shortHelpString()) > 40, name
        assert Path(one.svgIconPath()).is_file(), name
        assert all(parameter.description() for parameter in one.parameterDefinitions()), name


def test_the_manual_lists_each(every):
    manual = (Path(__file__).parents[3] / "docs" / "processing.md").read_text(encoding="utf-8")

    assert [name for name in every if f"`crownsight:{name}`" not in manual] == []


@pytest.mark.parametrize("name", ["count", "detect", "segment"])
def test_the_public_parameters(every, name):
    names = {parameter.name() for parameter in every[name].parameterDefinitions()}

    assert names >= {"INPUT", "CHM", "DSM", "DTM", "MODEL", "ZONES", "OUTPUT", "SCHEDULER"}


def test_a_model_may_be_given_by_name(every, forest):
    assert every["count"].checkParameterValues({"INPUT": forest.image, "MODEL": "dent"}, QgsProcessingContext())[0]
