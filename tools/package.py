"""Build dist/crownsight_qgis.zip, after the checks that the QGIS plugin repository runs on an upload."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NAME = "crownsight_qgis"
MOST_BYTES = 25_000_000
MODELS = ("adatreeformer", "asfyolo", "bcarnet", "dent", "lgbunet")
CONTENTS = (
    *("__init__.py", "metadata.txt", "LICENSE", "README.md"),
    *(
        "plugin/**/*.py",
        "backend/crownsight/**/*",
        "resources/**/*",
        "i18n/*.qm",
        "i18n/*.json",
        "requirements/*/*.txt",
    ),
)


def copy_plugin(folder: Path) -> None:
    for pattern in CONTENTS:
        for file in ROOT.glob(pattern):
            path = file.relative_to(ROOT)
            if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in path.parts):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, folder / path)


def findings(folder: Path) -> list[str]:
    def scan(*command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, "-m", *command], cwd=folder, capture_output=True, text=True)

    template = "{relpath}:{line}: {test_id} {msg}"
    bandit = scan("bandit", "--quiet", "--recursive", "--format", "custom", "--msg-template", template, ".")
    # flake8-qgis calls its QGS2 rules experimental: they flag every unused bool.
    flake8 = scan("flake8", "--isolated", "--select", "QGS", "--ignore", "QGS2", "__init__.py", "plugin")
    found = [result.stdout or result.stderr for result in (bandit, flake8) if result.returncode]
    secrets = json.loads(scan("detect_secrets", "scan", "--all-files", "--no-verify").stdout)["results"]
    found += [f"{file}:{secret['line_number']}: {secret['type']}" for file in secrets for secret in secrets[file]]
    models = folder / "backend" / "crownsight" / "models"
    return found + [f"{name}.onnx is missing." for name in MODELS if not (models / f"{name}.onnx").is_file()]


def main() -> None:
    target = ROOT / "dist" / f"{NAME}.zip"
    target.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        copy_plugin(Path(scratch, NAME))
        if found := findings(Path(scratch, NAME)):
            sys.exit("\n".join(found))
        archive = Path(shutil.make_archive(str(Path(scratch, NAME)), "zip", scratch, NAME))
        if (size := archive.stat().st_size) > MOST_BYTES:
            sys.exit(f"The zip has {size:,} bytes, and the plugin repository takes {MOST_BYTES:,}.")
        target.parent.mkdir(exist_ok=True)
        shutil.move(archive, target)
    print(f"{target}: {size:,} bytes; Bandit, detect-secrets and flake8-qgis found nothing")


if __name__ == "__main__":
    main()
