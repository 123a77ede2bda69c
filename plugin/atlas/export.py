"""The atlas as one PDF."""

from __future__ import annotations

import tempfile
from pathlib import Path

from qgis.core import Qgis, QgsLayoutExporter, QgsPrintLayout, QgsProcessingException, QgsProcessingFeedback

from ..translation import tr


def export_pdf(layout: QgsPrintLayout, path: Path, feedback: QgsProcessingFeedback) -> None:
    """The file appears whole, or not at all."""
    settings = QgsLayoutExporter.PdfExportSettings()
    settings.textRenderFormat = Qgis.TextRenderFormat.AlwaysText
    settings.appendGeoreference = False
    failed = tr("Cannot write {path} ({reason}). Close it in other programs, or choose another name.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".crownsight-", dir=path.parent) as folder:
            staged = Path(folder, path.name)
            result, reason = QgsLayoutExporter.exportToPdf(layout.atlas(), str(staged), settings, feedback)
            if result == QgsLayoutExporter.ExportResult.Canceled:
                raise QgsProcessingException(tr("Cancelled."))
            if result != QgsLayoutExporter.ExportResult.Success:
                raise QgsProcessingException(failed.format(path=path, reason=reason))
            staged.replace(path)
    except OSError as error:
        raise QgsProcessingException(failed.format(path=path, reason=error.strerror)) from error
