"""The Train tab: reviewed trees in, a better model out."""

from __future__ import annotations

import itertools
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingParameterFile
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal

from ..annotate.panel import ReviewPanel
from ..runtime.errors import BackendError
from ..runtime.installation import home
from ..translation import tr
from .curve import Curve, metric_name
from .fields import ChoiceField, ParameterField, fixed
from .form import Form
from .inputs import Inputs
from .library import Library, title
from .memory import remember
from .page import Page
from .picker import kind_of, model_key
from .results import Result
from .runner import Run, algorithm_named
from .unfinished import Unfinished, interrupted
from .widgets import Card, Note, bold, button, column, row
from .wording import number

_ADAPTS = "adatreeformer"


class TrainPage(Page):
    use_asked = pyqtSignal(str)
    """The name of the model to run."""

    def __init__(self, iface: QgisInterface, library: Library, review: ReviewPanel) -> None:  # noqa: QGS105
        super().__init__()
        self._library, self._review, self._train = library, review, algorithm_named("train")
        self._note: Unfinished | None = None
        self.form, self.inputs = self._make_form(), Inputs(iface.mapCanvas())
        self.choices = column(self.form, self.inputs)
        self.choices.layout().setSpacing(4)
        self._interruption = Note()
        self.resume_button = button(tr("Resume"), self.resume)
        self.resumption = Card(self._interruption, row(self.resume_button, button(tr("Discard"), self._discard)))
        self.curve, self.result = Curve(), Result()
        stop_tip = tr("End the training now, and keep the best model so far.")
        self.stop_button = button(tr("Stop and keep the best"), self._stop, tip=stop_tip)
        self.runner.layout().addWidget(self.stop_button)
        about = Note(tr("Teach a model your forest. It learns only from ground that is marked as reviewed."))
        self.add(self.resumption, about, self.choices, self.curve, self.result)
        self.train_button = bold(button(tr("Train"), self.train, "mActionStart"))
        self.add_buttons(self.train_button)
        for form in (self.form, self.inputs):
            form.chosen.connect(self.refresh)
            form.chosen.connect(self.problem.say)
        self.runner.started.connect(self._begin)
        self.runner.reported.connect(self._plot)
        self.runner.ended.connect(self._close_note)

    def refresh(self) -> None:
        self.form.refresh()
        self.inputs.serve(self._train)
        values = self.form.values()
        from_layer, coarse = values["labels"] == "layer", self._is_coarse(values.get("MODEL"))
        for name, offered in (("DATA", not from_layer), ("TREES", from_layer), ("REVIEWED", from_layer)):
            self.form.offer(name, offered)
        self.form.offer("method", coarse)
        self.form.offer("SOURCE", coarse and self.form.fields["method"].value() == "adapt")
        self.inputs.setVisible(from_layer)
        self.choices.setEnabled(not self.runner.run)
        crashed = interrupted()
        self.resumption.setVisible(crashed is not None and not self.runner.run)
        if crashed:
            self._interruption.say(tr("The training of {model} was interrupted.").format(model=crashed.model_name))

    def shut_down(self) -> None:
        super().shut_down()
        if self._note:
            self._note.release()

    def use_file(self, path: Path) -> None:
        self.form.fields["labels"].choose("file")
        self.form.fields["DATA"].choose(str(path))

    def train(self) -> None:
        self.launch(lambda: self._run_of(*self._new_training()))

    def resume(self) -> None:
        if crashed := interrupted():
            self.launch(lambda: self._run_of(*crashed.read()))

    def _make_form(self) -> Form:
        form, definition = Form(), self._train.parameterDefinition
        files = tr("Annotation files (*.gpkg)")
        self._file = QgsProcessingParameterFile("DATA", "", optional=True, fileFilter=files)
        start_tip = tr("The new model does the same job as this one. Train seedlings from the one for single trees.")
        form.add("MODEL", tr("Start from"), ChoiceField("train/MODEL", self._starts), start_tip)
        methods = {"adapt": tr("Adapt from a few patches"), "train": tr("Train on many trees")}
        form.add("method", tr("Method"), ChoiceField("train/method", fixed(methods)))
        sources = {"file": tr("An annotation file"), "layer": tr("A layer of trees")}
        form.add("labels", tr("Learn from"), ChoiceField("train/labels", fixed(sources)))
        form.add("DATA", tr("Annotation file"), ParameterField("train/DATA", self._file, self._reviewed_file))
        form.add_parameter("train/TREES", definition("TREES"), label=tr("Trees"))
        form.add_parameter("train/REVIEWED", definition("REVIEWED"), label=tr("Fully labelled areas"))
        source_tip = tr("Optional: an annotation file from another place. With it, the full method is used.")
        form.add("SOURCE", tr("Labels from another site"), ParameterField("train/SOURCE", self._file), source_tip)
        form.add_parameter("train/MINUTES", definition("MINUTES"))
        return form

    def _starts(self) -> dict[str, str]:
        models = sorted(
            self._library.models.values(), key=lambda model: (not model["shipped"], model["task"] != "detect")
        )
        return {model["name"]: title(model) for model in models}

    def _reviewed_file(self) -> str | None:
        return str(self._review.path) if self._review.path else None

    def _is_coarse(self, name: str | None) -> bool:
        return name in self._library.models and self._library.models[name]["family"] == _ADAPTS

    def _new_training(self) -> tuple[str, dict[str, Any]]:
        values = self.form.values()
        job, from_layer = values.pop("method", "train"), values.pop("labels") == "layer"
        if ("TREES" if from_layer else "DATA") not in values:
            raise BackendError("input", tr("Choose the labels to learn from. The Review tab makes an annotation file."))
        if not from_layer and self._review.path == Path(values["DATA"]).resolve() and not self._review.save():
            raise BackendError("input", tr("The annotation file could not be saved. See the Review tab."))
        values |= self.inputs.parameters() if from_layer else {}
        values |= {name: [values[name]] for name in ("DATA", "SOURCE") if name in values}
        return job, values | {"OUTPUT": str(self._new_model_file(values.get("MODEL", "")))}

    def _new_model_file(self, start: str) -> Path:
        family = self._library.models[start]["family"] if start in self._library.models else "model"
        files = (home() / "models" / f"my-{family}-{count}.onnx" for count in itertools.count(1))
        return next(file for file in files if not (file.exists() or Unfinished(file.stem).exists()))

    def _run_of(self, job: str, parameters: dict[str, Any]) -> Run:
        return Run(algorithm_named(job), parameters, self._judge)

    def _begin(self, run: Run) -> None:
        # Layers are noted by their sources, because a crash may take the project with it.
        self._note = Unfinished(Path(run.parameters["OUTPUT"]).stem)
        self._note.begin(run.algorithm.name(), run.algorithm.asMap(run.parameters, run.context)["inputs"])
        self.result.hide()
        self.stop_button.setEnabled(True)
        if self.runner.cancel_button.hasFocus():
            # A stray key must not throw the training away.
            self.stop_button.setFocus()
        self.curve.begin(60 * run.parameters["MINUTES"])
        self.refresh()
        self.reveal(self.curve)

    def _stop(self) -> None:
        if self.runner.run:
            self.stop_button.setEnabled(False)
            self.runner.run.feedback.finish_early()

    def _plot(self, detail: dict[str, Any]) -> None:
        if "curve" in detail:
            self.curve.plot(detail["curve"], detail["metric"])

    def _close_note(self, error: BackendError | None) -> None:
        if self._note:
            (self._note.release if error and error.kind == "crashed" else self._note.discard)()
        self._note = None
        self.curve.setVisible(bool(self.curve.points))
        self.refresh()

    def _discard(self) -> None:
        if crashed := interrupted():
            crashed.discard()
        self.refresh()

    def _judge(self, run: Run) -> None:
        summary, name = run.summary, run.summary["model"]
        self.curve.plot(summary["curve"], summary["metric"], summary["before"])
        scores = number(summary["after"], 2)
        if summary["before"] is None:
            headline = tr("The new model is ready")
        else:
            headline = tr("The new model is better") if summary["better"] else tr("The new model is not better")
            scores = tr("old {before}, new {after}").format(before=number(summary["before"], 2), after=scores)
        measured = tr("Measured on {n} reviewed trees that training never saw.").format(n=summary["validation_trees"])
        if summary["better"]:
            fate = tr("{model} is now selected in Analyse.")
            steps = {tr("Use it"): lambda: self.use_asked.emit(name)}
        else:
            fate = tr("{model} is kept in Models, but is not selected. Review more patches, and train again.")
            steps = {}
        # The first note is the same verdict.
        details = [
            f"{metric_name(summary['metric'])}: {scores}",
            measured,
            fate.format(model=name),
            *summary["notes"][1:],
        ]

        def present(_listing: object) -> None:
            if summary["better"]:
                remember(model_key(kind_of(self._library.models[name])), name)
            self.result.present(headline, details, steps)
            self.reveal(self.result)

        self._library.change({}, present)
