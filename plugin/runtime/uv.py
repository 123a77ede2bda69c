"""Getting uv, which makes the backend's environment."""

from __future__ import annotations

import hashlib
import io
import os
import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from qgis.core import QgsBlockingNetworkRequest
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtNetwork import QNetworkRequest

from ..translation import tr
from .errors import BackendError
from .installation import runtime_folder
from .system import SYSTEM
from .transcript import Transcript
from .variables import child_variables, proxy_variables

VERSION = "0.11.12"
RELEASES = f"https://github.com/astral-sh/uv/releases/download/{VERSION}"

# Each system's archive in that release, and its SHA-256.
ARCHIVES = {
    "linux-x86_64": (
        "uv-x86_64-unknown-linux-gnu.tar.gz",
        "9acdecddacba550ee616c02bb4616d894352022550c5977524556fd5077ce1d4",  # pragma: allowlist secret
    ),
    "macos-arm64": (
        "uv-aarch64-apple-darwin.tar.gz",
        "bb7c6ef869ec00cd1452f4884acf23d00b153c356ba9197ae99a1bc1ceadb7f3",  # pragma: allowlist secret
    ),
    "macos-x86_64": (
        "uv-x86_64-apple-darwin.tar.gz",
        "32fb217e6181384bf6534b31adcc66cd552eff98643c4bb35832be8552486912",  # pragma: allowlist secret
    ),
    "windows-x86_64": (
        "uv-x86_64-pc-windows-msvc.zip",
        "e46956a6b088a0382101c797eef945c1b03826e629e968d434cf838d42d85b6b",  # pragma: allowlist secret
    ),
}


def obtain_uv(transcript: Transcript) -> Path:
    """The one on the PATH, else our own copy, which comes through QGIS's pip or else from uv's release."""
    ours = runtime_folder() / SYSTEM.program("uv")
    for candidate in (shutil.which("uv"), ours):
        if candidate and Path(candidate).is_file() and _is_recent(Path(candidate), transcript):
            return Path(candidate)
    try:
        program = _through_pip(transcript)
    except BackendError:
        transcript.check_cancelled()
        program = _from_release(transcript)
    ours.write_bytes(program)
    ours.chmod(0o700)
    return ours


def _is_recent(uv: Path, transcript: Transcript) -> bool:
    with suppress(BackendError):
        return _numbers(transcript.run([uv, "--version"], child_variables())) >= _numbers(VERSION)
    return False


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _through_pip(transcript: Transcript) -> bytes:
    python = SYSTEM.qgis_python(Path(sys.base_prefix), Path(sys.executable))
    with tempfile.TemporaryDirectory(dir=runtime_folder()) as folder:
        options = ["--no-input", "--retries", "1", "--only-binary", ":all:", "--target", folder]
        # QGIS's Python needs QGIS's variables.
        variables = dict(os.environ) | proxy_variables() | {"PYTHONUTF8": "1"}
        transcript.run([python, "-m", "pip", "install", *options, f"uv=={VERSION}"], variables)
        return next(file for file in Path(folder).glob(f"*/{SYSTEM.program('uv')}") if file.is_file()).read_bytes()


def _from_release(transcript: Transcript) -> bytes:
    name, sha256 = ARCHIVES[SYSTEM.tag]
    transcript.note(f"GET {RELEASES}/{name}")
    request = QgsBlockingNetworkRequest()
    request.get(QNetworkRequest(QUrl(f"{RELEASES}/{name}")), True, transcript.feedback)
    transcript.check_cancelled()
    if request.errorMessage():
        transcript.note(request.errorMessage())
        raise transcript.failure(f"Failed to download {name}: {request.errorMessage()}")
    archive = bytes(request.reply().content())
    if hashlib.sha256(archive).hexdigest() != sha256:
        text = tr(
            "The download of uv does not match its checksum and was discarded. Try again, or install uv yourself."
        )
        raise BackendError("setup_failed", text)
    return _program_in(name, archive)


def _program_in(name: str, archive: bytes) -> bytes:
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
            return zipped.read("uv.exe")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tarred:
        program = tarred.extractfile(f"{name.removesuffix('.tar.gz')}/uv")
        return program.read() if program else b""
