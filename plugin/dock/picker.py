"""Which model a job uses, why, and about how long it will take."""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.PyQt.QtWidgets import QVBoxLayout, QWidget

from ..runtime.errors import BackendError
from ..runtime.feedback import JobFeedback
from ..runtime.worker import Summary
from ..translation import tr
from .fields import ChoiceField
from .form import Form
from .inputs import Inputs
from .library import Library, Model
from .widgets import Note
from .wording import duration, length, number

TASKS = {
    "inventory": {"MODEL": "detect", "COUNTER": "count", "SEGMENTER": "segment"},
    "count": {"MODEL": "count"},
    "detect": {"MODEL": "detect"},
    "segment": {"MODEL": "segment"},
    "preannotate": {"MODEL": "detect"},
}
"""For each job, the task of the model that each parameter names."""


def kind_of(model: Model) -> str:
    return "seedlings" if model["seedlings"] else model["task"]


def model_key(kind: str) -> str:
    return f"model/{kind}"


class ModelPicker(QWidget):
    def __init__(self, library: Library, inputs: Inputs) -> None:
        super().__init__()
        self._library, self._inputs = library, inputs
        self.form, self.note = Form(), Note()
        self._kinds: dict[str, str] = {}
        self._timed = False
        self._question: dict[str, Any] | None = None
        self._asking: JobFeedback | None = None
        self._answer: Summary | BackendError | None = None
        labels = {
            "detect": tr("Detection model"),
            "seedlings": tr("Seedling model"),
            "count": tr("Counting model"),
            "segment": tr("Crown model"),
        }
        for kind, label in labels.items():
            self.form.add(kind, label, ChoiceField(model_key(kind), partial(self._options, kind)))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.form)
        layout.addWidget(self.note)
        library.changed.connect(self._forget_answer)

    def serve(self, job: str, seedlings: bool) -> None:
        tasks = TASKS.get(job, {})
        self._kinds = {name: "seedlings" if seedlings and task == "detect" else task for name, task in tasks.items()}
        self._timed = job != "preannotate"
        self.form.refresh()
        for kind in self.form.fields:
            # An inventory's further models are worth a row once the user has trained one.
            matters = kind == self._kinds.get("MODEL") or any(not model["shipped"] for model in self._models(kind))
            self.form.offer(kind, kind in self._kinds.values() and matters and bool(self._options(kind)))
        self.setVisible(bool(tasks))
        self._ask()
        self.explain()

    def parameters(self) -> dict[str, str]:
        chosen = self.form.values()
        return {name: chosen[kind] for name, kind in self._kinds.items() if kind in chosen}

    def lacks_seedling_model(self) -> bool:
        return "seedlings" in self._kinds.values() and not self._models("seedlings")

    def explain(self) -> None:
        if isinstance(self._answer, BackendError) and self._question:
            reach_m = max((model["gsd_range_m"][1] for model in self._models("count")), default=0)
            can_count = self._kinds["MODEL"] != "count" and self._question["gsd_m"] <= reach_m
            self.note.say(str(self._answer), tr("“Count trees” works on this imagery.") if can_count else "")
        elif isinstance(self._answer, dict) and self._question:
            self.note.say(
                " ".join(filter(None, [self._reason(self._answer, self._question), self._cost(self._answer)]))
            )
        else:
            self.note.say()

    def _models(self, kind: str) -> list[Model]:
        return [model for model in self._library.models.values() if kind_of(model) == kind]

    def _options(self, kind: str) -> dict[str | None, str]:
        automatic: dict[str | None, str] = {} if kind == "seedlings" else {None: tr("Automatic")}
        return automatic | {model["name"]: model["name"] for model in self._models(kind)}

    def _forget_answer(self) -> None:
        self._question = None

    def _ask(self) -> None:
        """The backend chooses, as it will when it runs, and times the models on this computer."""
        question, pixel_m, chosen = None, self._inputs.pixel_m(), self.form.values()
        if self._timed and self._kinds and pixel_m and self._library.models and not self.lacks_seedling_model():
            models = [["detect" if kind == "seedlings" else kind, chosen.get(kind)] for kind in self._kinds.values()]
            question = {"models": models, "gsd_m": pixel_m, "has_height": self._inputs.heights.layer() is not None}
        if question == self._question:
            return
        if self._asking:
            self._asking.cancel()
        self._question, self._answer = question, None
        self._asking = self._library.worker.submit("plan", question, self._take, self._take) if question else None

    def _take(self, answer: Summary | BackendError) -> None:
        self._answer, self._asking = answer, None
        self.explain()

    def _reason(self, answer: Summary, question: dict[str, Any]) -> str:
        model = self._library.models.get(answer["models"][0])
        if model is None:
            return ""
        if model["height"] == "none":
            # The other jobs still measure the trees' heights.
            heights = (
                tr("It leaves your heights unused.") if question["has_height"] and model["task"] == "count" else ""
            )
        else:
            heights = tr("It uses your heights.") if question["has_height"] else tr("Heights would improve it.")
        fit = tr("{model} suits pixels of up to {limit}, and yours are {size}.")
        sizes = {"limit": length(model["gsd_range_m"][1]), "size": length(question["gsd_m"])}
        return f"{fit.format(model=model['name'], **sizes)} {heights}".strip()

    def _cost(self, answer: Summary) -> str:
        try:
            hectares = self._inputs.hectares()
        except BackendError as error:
            return str(error)
        if not hectares:
            return tr("The area misses the orthophoto.")
        time = duration(answer["least_seconds"] + answer["seconds_per_ha"] * hectares)
        return tr("{area} ha will take about {time}.").format(area=number(hectares), time=time)
