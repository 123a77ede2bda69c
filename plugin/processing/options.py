"""Processing parameters that know which of a job's arguments they stand for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
    QgsProviderRegistry,
)

from ..runtime.worker import Summary
from ..translation import tr
from .exports import Area, wkt


@dataclass
class Given:
    """A run's values. Options are read in order, and leave here what later ones need."""

    algorithm: QgsProcessingAlgorithm
    parameters: dict[str, Any]
    context: QgsProcessingContext
    layers: list[QgsMapLayer] = field(default_factory=list)
    area: Area | None = None

    def read(self, kind: str, name: str, *more: Any) -> Any:
        """The value through Processing's ``parameterAs`` + `kind`."""
        return getattr(self.algorithm, f"parameterAs{kind}")(self.parameters, name, self.context, *more)

    def has(self, name: str) -> bool:
        """Whether the parameter has a value, be it its default."""
        value = self.parameters.get(name)
        if value is None:
            value = self.algorithm.parameterDefinition(name).defaultValue()
        return value not in (None, "", [])

    def open_files(self) -> Iterator[tuple[QgsMapLayer, Path]]:
        """The project's layers and the inputs read so far, each with its file."""
        project = self.context.project()
        for layer in [*self.layers, *(project.mapLayers().values() if project else ())]:
            if file := QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path"):
                yield layer, Path(file).resolve()


@dataclass(frozen=True)
class Outcome:
    summary: Summary
    context: QgsProcessingContext
    feedback: QgsProcessingFeedback


class Option:
    """One parameter. Its argument is its name in lower case, unless `argument` names another."""

    def __init__(
        self, definition: QgsProcessingParameterDefinition, tip: str = "", advanced: bool = False, argument: str = ""
    ) -> None:
        self.name: str = definition.name()
        self.argument = argument or self.name.lower()
        self.definitions = [described(definition, tip, advanced)]

    def arguments(self, given: Given) -> dict[str, Any]:
        """Called on the main thread. A value may be an `Export`, and None leaves the job's default."""
        return {self.argument: self.value(given) if given.has(self.name) else None}

    def value(self, given: Given) -> Any:
        raise NotImplementedError

    def results(self, outcome: Outcome) -> dict[str, Any]:
        """The algorithm's outputs that come from this option, once the job has succeeded."""
        return {}


def described(
    definition: QgsProcessingParameterDefinition, tip: str = "", advanced: bool = False
) -> QgsProcessingParameterDefinition:
    definition.setHelp(tip)
    if advanced:
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return definition


class Number(Option):
    """Whole if `minimum` is an int. Without a `default` it is optional."""

    def __init__(
        self, name: str, label: str, default: float | None, minimum: float, maximum: float = 1e6, **more: Any
    ) -> None:
        self._kind = "Int" if isinstance(minimum, int) else "Double"
        types = Qgis.ProcessingNumberParameterType
        number = types.Integer if self._kind == "Int" else types.Double
        definition = QgsProcessingParameterNumber(name, label, number, default, default is None, minimum, maximum)
        definition.setMetadata({"widget_wrapper": {"decimals": 3 if minimum < 0.01 else 2}})
        super().__init__(definition, **more)

    def value(self, given: Given) -> float:
        return given.read(self._kind, self.name)


class Choice(Option):
    """`labels` are by the job's values. The first is the default."""

    def __init__(self, name: str, label: str, labels: dict[Any, str], **more: Any) -> None:
        self._values = list(labels)
        super().__init__(QgsProcessingParameterEnum(name, label, list(labels.values()), defaultValue=0), **more)

    def value(self, given: Given) -> Any:
        return self._values[given.read("Enum", self.name)]


class Flag(Option):
    def __init__(self, name: str, label: str, default: bool = False, **more: Any) -> None:
        super().__init__(QgsProcessingParameterBoolean(name, label, default), **more)

    def value(self, given: Given) -> bool:
        return given.read("Boolean", self.name)


class Text(Option):
    def __init__(self, name: str, label: str, **more: Any) -> None:
        super().__init__(QgsProcessingParameterString(name, label, optional=True), **more)

    def value(self, given: Given) -> str | None:
        return given.read("String", self.name) or None


class Crs(Option):
    def __init__(self, name: str, label: str, **more: Any) -> None:
        super().__init__(QgsProcessingParameterCrs(name, label, optional=True), **more)

    def value(self, given: Given) -> str | None:
        return wkt(given.read("Crs", self.name))


class File(Option):
    """A file that matches `file_filter`, or a folder if that is None."""

    def __init__(self, name: str, label: str, file_filter: str | None, optional: bool = False, **more: Any) -> None:
        behaviours = Qgis.ProcessingFileParameterBehavior
        behaviour = behaviours.Folder if file_filter is None else behaviours.File
        # Processing refuses what no filter matches, such as a model's name or a folder of point clouds.
        filters = ";;".join((file_filter, tr("All files (*)"))) if file_filter else ""
        definition = QgsProcessingParameterFile(name, label, behaviour, optional=optional, fileFilter=filters)
        super().__init__(definition, **more)

    def value(self, given: Given) -> str | None:
        path = given.read("File", self.name)
        return str(Path(path).absolute()) if path else None


class Model(File):
    """A model's name, such as ``dent``, or its file."""

    def __init__(self, name: str, label: str, optional: bool = True, **more: Any) -> None:
        more.setdefault("tip", tr("A model's name or file. By default the best shipped one for the inputs."))
        super().__init__(name, label, tr("Crownsight models (*.onnx)"), optional, **more)

    def value(self, given: Given) -> str | None:
        return given.read("File", self.name) or None
