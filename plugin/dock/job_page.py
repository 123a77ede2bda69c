"""A tab on which the user picks one of several jobs, and gets a form made from its algorithm."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingParameterFile
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt

from ..runtime.errors import BackendError
from ..translation import tr
from .fields import ChoiceField, Guess, ParameterField, fixed
from .form import Form, form_for
from .handover import FILLED_IN
from .inputs import PARAMETERS, Inputs, takes_imagery
from .library import Library
from .outputs import default_folder, destinations, fresh_stem
from .page import Page
from .picker import TASKS, ModelPicker
from .runner import algorithm_named
from .widgets import Note, column


class JobPage(Page):
    """`jobs` gives, for each algorithm's name, the guesses for its parameters."""

    LEFT_OUT: tuple[str, ...] = ()
    """Parameters that only the algorithm's own dialog offers."""

    def __init__(
        self, canvas: QgsMapCanvas, library: Library, key: str, jobs: Mapping[str, Mapping[str, Guess]]
    ) -> None:
        super().__init__()
        self._guesses = jobs
        self._algorithms = {name: algorithm_named(name) for name in jobs}
        self._forms: dict[str, Form] = {}
        self.job = ChoiceField(key, fixed({name: found.displayName() for name, found in self._algorithms.items()}))
        self.job.refresh()
        self.job.widget.setAccessibleName(tr("Job"))
        self.job.widget.setMaxVisibleItems(len(jobs))
        for place, algorithm in enumerate(self._algorithms.values()):
            self.job.widget.setItemIcon(place, algorithm.icon())
            self.job.widget.setItemData(place, algorithm.shortDescription(), Qt.ItemDataRole.ToolTipRole)
        self.about, self._form_box = Note(), column()
        self.inputs = Inputs(canvas)
        self.picker = ModelPicker(library, self.inputs)
        self._folder = QgsProcessingParameterFile("FOLDER", tr("Save in"), QgsProcessingParameterFile.Behavior.Folder)
        self.saving = Form()
        tip = tr("Each run makes new files here, and replaces none.")
        self.saving.add("folder", tr("Save in"), ParameterField("folder", self._folder, default_folder), tip)
        self.choices = column(self.job.widget, self.about, self.inputs, self._form_box, self.saving, self.picker)
        self.choices.layout().setSpacing(4)
        for source in (self.job, self.inputs, self.picker.form):
            source.chosen.connect(self.refresh)
            source.chosen.connect(self.problem.say)

    @property
    def algorithm(self) -> Any:
        return self._algorithms[self.job.value()]

    @property
    def form(self) -> Form:
        """The job's own fields, made when it is first picked."""
        name = self.job.value()
        if name not in self._forms:
            shared = [*(PARAMETERS if takes_imagery(self.algorithm) else ()), *TASKS.get(name, ()), *self.LEFT_OUT]
            form = self._forms[name] = form_for(self.algorithm, shared, FILLED_IN, self._guesses[name])
            form.chosen.connect(self.refresh)
            form.chosen.connect(self.problem.say)
            self._form_box.layout().addWidget(form)
            self._order_focus(form)
        return self._forms[name]

    def refresh(self) -> None:
        self.job.refresh()
        self.about.say(self.algorithm.shortDescription())
        self.inputs.setVisible(takes_imagery(self.algorithm))
        if takes_imagery(self.algorithm):
            self.inputs.serve(self.algorithm)
        else:
            self.inputs.refresh()
        self.form.refresh()
        self.saving.refresh()
        for form in self._forms.values():
            form.setVisible(form is self.form)
        self._form_box.setVisible(bool(self.form.fields))
        self.picker.serve(self.job.value(), seedlings=bool(self.form.values().get("TARGET")))

    def parameters(self, area: str | None = None) -> dict[str, Any]:
        shared = self.inputs.parameters(area) if takes_imagery(self.algorithm) else {}
        return shared | self.form.values() | self.picker.parameters()

    def stem(self, what: str, folder: str | None = None) -> Path:
        """A new name for a run's files, after the orthophoto."""
        place = Path(folder or self.saving.values().get("folder") or default_folder()).expanduser()
        if not place.is_absolute():
            raise BackendError("input", tr("“Save in” needs a folder's whole path."))
        imagery = self.inputs.imagery.layer()
        return fresh_stem(place, what if imagery is None else f"{imagery.name()}_{what}")

    def destinations(self, stem: Path) -> dict[str, Any]:
        # Cover and gaps are measured on the mask, and a client wants the table too.
        return destinations(self.algorithm, stem, also=["MASK", "SPREADSHEET"])

    def _order_focus(self, form: Form) -> None:
        """The Tab key would otherwise reach a form last, because it was made last."""
        widgets = [field.widget for field in (self.inputs.area, *form.fields.values())]
        for earlier, later in zip(widgets, widgets[1:]):
            self.setTabOrder(earlier, later)
