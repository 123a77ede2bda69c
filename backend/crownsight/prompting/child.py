"""Steps that cannot be interrupted from within, such as a download or an export, run as a child process.

Cancelling then takes effect at once, and PyTorch never stays in the memory of a long-lived worker.
"""

import subprocess  # nosec B404
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout

from crownsight.errors import CrownsightError, InputError
from crownsight.paths import StrPath
from crownsight.progress import Progress

_EXIT_BAD_INPUT = 3
_POLL_S = 0.2


def run(
    module: str, arguments: Sequence[StrPath], progress: Progress, message: str, share_done: Callable[[], float]
) -> None:
    """Run a module of this package that calls `serve`."""
    command = [sys.executable, "-P", "-m", f"{__package__}.{module}", *arguments]
    with tempfile.TemporaryFile() as answer, tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=answer, stderr=log)  # nosec B603
        with process:
            try:
                while process.poll() is None:
                    progress.update(share_done(), message)
                    time.sleep(_POLL_S)
            finally:
                process.kill()
        if process.returncode:
            report = answer if process.returncode == _EXIT_BAD_INPUT else log
            report.seek(0)
            text = report.read().decode(errors="replace").strip()
            if report is answer:
                raise InputError(text)
            raise RuntimeError(f"{message} failed with exit code {process.returncode}: {text[-2000:]}")


def serve(step: Callable[..., None]) -> None:
    """The child's side: call `step` with the command line's arguments."""
    try:
        with redirect_stdout(sys.stderr):
            step(*sys.argv[1:])
    except CrownsightError as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(_EXIT_BAD_INPUT)
