from crownsight_qgis.plugin.dock import setup
from crownsight_qgis.plugin.dock.entry import Dock
from crownsight_qgis.plugin.runtime import installer
from crownsight_qgis.plugin.runtime.errors import BackendError
from crownsight_qgis.plugin.runtime.installation import Status
from qgis.PyQt.QtWidgets import QFileDialog, QInputDialog, QMessageBox


def test_models_are_exported_imported_renamed_and_removed(panel, wait_until, monkeypatch, messages, tmp_path):
    page, library, file = panel.models, panel.library, tmp_path / "copy.onnx"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "copy"), ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("pins é", True))
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Yes)
    panel.tabs.setCurrentWidget(page)
    page.select("green")
    page.export()
    page.import_()
    wait_until(lambda: page.current == "copy")
    page.import_()
    wait_until(messages)

    panel.use_model("copy")
    page.rename()
    wait_until(lambda: page.current == "pins é")
    assert panel.analyse.picker.parameters() == {"MODEL": "pins é"}
    page.remove()
    wait_until(lambda: "pins é" not in library.models)
    assert panel.analyse.picker.parameters() == {}
    assert file.exists()


def test_one_button_installs_and_a_failure_offers_repair(open_panel, press, monkeypatch, messages):
    state, repairs = [Status.MISSING], []

    def set_up(_feedback, _extras, _gpu, repair):
        repairs.append(repair)
        if not repair:
            raise BackendError("setup_failed", "The download failed.")
        state[0] = Status.READY
        return {"device": "cpu"}

    monkeypatch.setattr(setup, "status", lambda: state[0])
    monkeypatch.setattr(installer, "set_up", set_up)
    panel = open_panel()
    assert not panel.tabs.isVisible()
    press(panel.setup, panel.setup.install_button)
    assert messages() == ["The download failed."]
    press(panel.setup, panel.setup.repair_button)
    assert repairs == [False, True]
    assert panel.tabs.isVisible()
    assert messages() == ["Crownsight is ready, and runs on: CPU"]


def test_unloading_takes_the_dock_away(plugin, qgis_iface):
    assert qgis_iface.mainWindow().findChildren(Dock)
    plugin.unload()
    assert not qgis_iface.mainWindow().findChildren(Dock)
