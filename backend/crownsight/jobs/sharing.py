"""Options that several jobs take, declared and documented once."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from crownsight.jobs import Job

J = TypeVar("J", bound=Job)


def with_shared_options(job: J, receiver: Callable[..., Any], shared_help: dict[str, str]) -> J:
    """Spell out a job's ``**options`` as the keyword options of their `receiver`, and document the shared arguments.

    The job's docstring must end with its ``Args:`` section.
    """
    signature = inspect.signature(job)
    own = {name: entry for name, entry in signature.parameters.items() if entry.kind is not entry.VAR_KEYWORD}
    shared = [entry for entry in inspect.signature(receiver).parameters.values() if entry.kind is entry.KEYWORD_ONLY]
    parameters = [*own.values(), *(entry for entry in shared if entry.name not in own)]
    doc = inspect.getdoc(job) or ""
    undocumented = [entry.name for entry in parameters if f"\n    {entry.name}: " not in doc]
    job.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    job.__doc__ = inspect.cleandoc(doc).replace("\n", "\n    ") + "".join(
        f"\n        {name}: {shared_help[name]}" for name in undocumented if name in shared_help
    )
    return job
