"""Every difference between Windows, macOS and Linux."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess  # nosec B404
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_CREATE_NO_WINDOW = 0x08000000


@dataclass(frozen=True)
class System:
    """`name` is ``windows``, ``macos`` or ``linux``, and `machine` is ``x86_64`` or ``arm64``."""

    name: str
    machine: str

    @classmethod
    def named(cls, system: str, machine: str, kernel: str = "") -> System:
        """From the words of `uname`."""
        name = {"Windows": "windows", "Darwin": "macos"}.get(system, "linux")
        # Under Rosetta only the kernel's name shows Apple silicon. Windows on Arm runs x86-64, which has more wheels.
        is_arm = (machine.lower() in ("arm64", "aarch64") or "RELEASE_ARM64" in kernel) and name != "windows"
        return cls(name, "arm64" if is_arm else "x86_64")

    @property
    def tag(self) -> str:
        """The name of this system's folder of pinned requirements."""
        return f"{self.name}-{self.machine}"

    @property
    def python_request(self) -> str:
        """Which Python uv should use: the last for which every pinned library has wheels."""
        # A uv that runs under Rosetta would otherwise choose one for Intel, which has no PyTorch.
        return "cpython-3.12-macos-aarch64-none" if self.tag == "macos-arm64" else "3.12"

    def program(self, name: str) -> str:
        return f"{name}.exe" if self.name == "windows" else name

    def python_in(self, environment: Path) -> Path:
        return environment / ("Scripts" if self.name == "windows" else "bin") / self.program("python")

    def qgis_python(self, python_prefix: Path, executable: Path) -> Path:
        """The interpreter that QGIS embeds. On Windows and macOS `sys.executable` is QGIS itself."""
        return {
            "windows": python_prefix / "python.exe",
            "macos": executable.parent / "bin" / "python3",
            "linux": python_prefix / "bin" / "python3",
        }[self.name]

    def qgis_bundle(self, qgis_prefix: Path) -> Path | None:
        """The folder of the programs and libraries that come with QGIS. On Linux it uses the system's."""
        if self.name == "windows":
            return qgis_prefix.parents[1] if qgis_prefix.parent.name == "apps" else qgis_prefix
        if self.name == "macos":
            return next((folder for folder in (qgis_prefix, *qgis_prefix.parents) if folder.suffix == ".app"), None)
        return None

    def gpu_build(self) -> str | None:
        """The ONNX Runtime build for a GPU here, if there is one. The macOS build always has CoreML."""
        return {"windows-x86_64": "directml", "linux-x86_64": "cuda"}.get(self.tag)

    def has_gpu(self) -> bool:
        """Whether an NVIDIA driver, or on Windows an AMD one, is installed."""
        if self.name == "windows":
            drivers = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32")
            return any((drivers / library).exists() for library in ("nvcuda.dll", "atiadlxx.dll"))
        return self.name == "linux" and shutil.which("nvidia-smi") is not None

    def torch_options(self, build: str) -> list[str]:
        """uv's options for a PyTorch that can use the GPU. The usual wheel for Windows cannot."""
        return ["--torch-backend", "auto"] if self.name == "windows" and build != "cpu" else []

    def start(self, command: Sequence[str | Path], environment: Mapping[str, str], **pipes: Any) -> subprocess.Popen:
        """Start a program that speaks UTF-8, without a console window, so that `kill_tree` can end it."""
        apart: dict[str, Any] = (
            {"creationflags": _CREATE_NO_WINDOW} if self.name == "windows" else {"start_new_session": True}
        )
        words = [os.fspath(word) for word in command]
        return subprocess.Popen(words, env=environment, encoding="utf-8", errors="replace", **apart, **pipes)  # nosec

    def kill_tree(self, process: subprocess.Popen) -> None:
        """End a process from `start`, and all that it started."""
        if process.poll() is not None:
            return
        if self.name == "windows":
            quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            self.start(["taskkill", "/F", "/T", "/PID", str(process.pid)], os.environ, **quiet).wait()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _this_system() -> System:
    """Without the `platform` module, which on Windows makes slow queries that would delay QGIS's start."""
    if os.name == "nt":
        return System.named("Windows", "AMD64")
    words = os.uname()
    return System.named(words.sysname, words.machine, words.version)


SYSTEM = _this_system()
