"""The errors that a user can act on. Any other exception is a fault of ours."""

from importlib.util import find_spec


class CrownsightError(Exception):
    """Its text names the cause and the cure, and is shown without a traceback."""

    kind = "input"


class InputError(CrownsightError):
    """A file or setting cannot be used."""


class Cancelled(CrownsightError):
    """The user stopped the job."""

    kind = "cancelled"


class Interrupted(BaseException):
    """The job's host went away, or the system is ending it. Unlike a cancel, this keeps the job's checkpoint."""


class MissingExtra(CrownsightError):
    """The job needs an optional part of the installation."""

    kind = "missing_extra"


def require_extra(extra: str, module: str) -> None:
    """Refuse to go on unless `module`, which the extra installs, is there."""
    if find_spec(module) is None:
        raise MissingExtra(
            f"This job needs Crownsight's '{extra}' extra. Add it in the plugin's setup, "
            f'or run `pip install ".[{extra}]"` in Crownsight\'s folder.'
        )


def require_between(option: str, value: float | None, least: float, most: float, unit: str = "") -> None:
    if value is not None and not least <= value <= most:
        limit = f"{most:.0f} {unit}".strip()
        raise InputError(f"{option} cannot be {value:.10g}. Give {least:.3g} to {limit}.")
