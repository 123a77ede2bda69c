"""Why a job or an installation ended without a result."""


class BackendError(Exception):
    """Its text names the cause and the cure. `details` is for the log.

    `kind` is one of the backend's (``input``, ``cancelled``, ``missing_extra``, ``internal``), or ``needs_setup`` when
    installing or repairing the backend is the cure, ``crashed`` when its process died, or ``setup_failed``.
    """

    def __init__(self, kind: str, message: str, details: str = "") -> None:
        super().__init__(message)
        self.kind, self.details = kind, details


class ProcessEnded(BackendError):
    """The backend's process ended in the middle of a job, and may have had no chance to clean up."""
