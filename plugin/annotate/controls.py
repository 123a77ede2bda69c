"""The tools and commands of a review as actions, and their keys on the map."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.core import QgsApplication
from qgis.gui import QgisInterface, QgsMapTool
from qgis.PyQt.QtCore import QEvent, QObject, Qt, pyqtSignal
from qgis.PyQt.QtGui import QKeyEvent, QKeySequence
from qgis.PyQt.QtWidgets import QAction

from ..translation import tr
from .review import Review
from .sam_tool import SamTool
from .tools import AreaTool, DrawTool, JudgeTool, MergeTool, PointTool, ReviewTool, SplitTool

_MODIFIERS = {
    "Ctrl": Qt.KeyboardModifier.ControlModifier,
    "Alt": Qt.KeyboardModifier.AltModifier,
    "Shift": Qt.KeyboardModifier.ShiftModifier,
}


class Controls(QObject):
    """The keys are not shortcuts of the main window: they work on the map, and yield to QGIS's editing tools."""

    hinted = pyqtSignal(str)

    def __init__(self, iface: QgisInterface, review: Review, is_shown: Callable[[], bool]) -> None:  # noqa: QGS105
        super().__init__()
        self._iface, self._review, self._canvas = iface, review, iface.mapCanvas()
        self._is_shown = is_shown
        self.tools: dict[str, ReviewTool] = {}
        self.actions: dict[str, QAction] = {}
        self._by_key: dict[str, Callable[[], None]] = {"Esc": self._escape}
        self._add_tools()
        self._add_commands()
        self._canvas.installEventFilter(self)
        review.document.connections.add(self._canvas.mapToolSet, lambda *_: self.hint())

    def close(self) -> None:
        self._canvas.removeEventFilter(self)
        for tool in self.tools.values():
            self._canvas.unsetMapTool(tool)
            tool.deleteLater()

    def choose(self, tool: ReviewTool) -> None:
        self._canvas.setMapTool(tool)
        self._canvas.setFocus()
        tool.action().setChecked(True)

    def hint(self) -> None:
        self.hinted.emit(self._tool.action().data() if self._tool else tr("Choose a tool."))

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and self._tool:
            self._tool.pointer_left()
        if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress) or not self._has_the_keys():
            return False
        if not (command := self._by_key.get(_key_name(event))):
            return False
        event.accept()
        # A key that is held down must not pass patch after patch.
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            command()
        return True

    @property
    def _tool(self) -> ReviewTool | None:
        return next((tool for tool in self.tools.values() if tool.isActive()), None)

    def _has_the_keys(self) -> bool:
        tool = self._canvas.mapTool()
        is_editing = tool is not None and bool(tool.flags() & QgsMapTool.Flag.EditTool)
        is_in_use = self._is_shown() and self._iface.activeLayer() in self._review.document.layers
        return self._tool is not None or (is_in_use and not is_editing)

    def _add_tools(self) -> None:
        judge = tr("Click a tree to accept it, right-click to reject it. Drag to select several.")
        add = tr("Click a tree or drag a box round it. Shift-click adds to its crown, right-click takes away.")
        draw = tr("Drag round a crown, or click its corners and right-click to finish.")
        split = tr("Drag across a crown to split it.")
        merge = tr("Drag from one crown into another to merge them.")
        point = tr("Click to count a tree, right-click to reject it.")
        area = tr("Drag over ground where every tree is marked. Right-click takes an area back.")
        for name, kind, text, key, icon, hint in (
            ("judge", JudgeTool, tr("Judge"), "J", "mActionSelect", judge),
            ("add", SamTool, tr("Add"), "A", "mActionCapturePolygon", add),
            ("draw", DrawTool, tr("Draw"), "D", "mActionToggleEditing", draw),
            ("split", SplitTool, tr("Split"), "S", "mActionSplitFeatures", split),
            ("merge", MergeTool, tr("Merge"), "M", "mActionMergeFeatures", merge),
            ("point", PointTool, tr("Point"), "P", "mActionCapturePoint", point),
            ("area", AreaTool, tr("Area"), "R", "mActionSelectRectangle", area),
        ):
            tool = self.tools[name] = kind(self._review)
            action = self._add_action(name, text, [key], icon, hint, partial(self.choose, tool))
            action.setCheckable(True)
            tool.setAction(action)

    def _add_commands(self) -> None:
        review = self._review
        accept = tr("Accept the tree under the pointer, or the selected ones.")
        reject = tr("Reject the tree under the pointer, or the selected ones.")
        in_view = tr("Accept every proposal in view.")
        classify = tr("Give this class to the tree under the pointer, or to the selected ones.")
        skip = tr("Go to the next unreviewed patch, least certain first.")
        finish = tr("Accept what is still proposed in this patch, mark it as reviewed, and go to the next.")
        hide = tr("Hide the outlines, or show them again.")
        for name, command, text, keys, icon, hint in (
            ("accept", review.accept, tr("Accept"), ["Y"], "mIconSuccess", accept),
            ("reject", review.reject, tr("Reject"), ["X", "Del", "Backspace"], "mActionRemove", reject),
            ("accept_in_view", review.accept_in_view, tr("Accept in view"), ["V"], "mActionSelectAll", in_view),
            ("class", review.apply_class, tr("Set class"), ["C"], "mActionLabel", classify),
            ("next", review.next_patch, tr("Next patch"), ["N"], "mActionArrowRight", skip),
            ("finish", self._finish, tr("Patch done"), ["Enter", "Return"], "mIconSuccess", finish),
            ("hide", review.toggle_outlines, tr("Hide"), ["H"], "mActionHideAllLayers", hide),
            ("undo", review.undo, tr("Undo"), ["Ctrl+Z"], "mActionUndo", tr("Undo the last gesture.")),
            ("redo", review.redo, tr("Redo"), ["Ctrl+Shift+Z", "Ctrl+Y"], "mActionRedo", tr("Redo it.")),
        ):
            self._add_action(name, text, keys, icon, hint, command)

    def _add_action(
        self, name: str, text: str, keys: list[str], icon: str, hint: str, command: Callable[[], None]
    ) -> QAction:
        key = QKeySequence(keys[0]).toString(QKeySequence.SequenceFormat.NativeText)
        label = text if "Ctrl" in keys[0] else f"{text} ({key})"
        action = self.actions[name] = QAction(QgsApplication.getThemeIcon(f"{icon}.svg"), label, self)
        action.setToolTip(f"{hint} ({key})")
        action.setData(hint)
        action.triggered.connect(lambda: self._run(command))
        self._by_key |= dict.fromkeys(keys, action.trigger)
        return action

    def _run(self, command: Callable[[], None]) -> None:
        self._canvas.setFocus()
        with self._review.attempt():
            command()

    def _finish(self) -> None:
        if not (self._tool and self._tool.finish()):
            self._review.finish_patch()

    def _escape(self) -> None:
        if not (self._tool and self._tool.cancel()):
            self._review.dismiss()


def _key_name(event: QKeyEvent) -> str:
    held = [name for name, modifier in _MODIFIERS.items() if event.modifiers() & modifier]
    return "+".join([*held, QKeySequence(event.key()).toString()])
