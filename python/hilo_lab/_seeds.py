"""Notes the seeds that environments are given, so that a comparison can tell if runs overlap."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_noted: ContextVar[set[int] | None] = ContextVar("seeds", default=None)


def note(seeds: Iterable[int | None]) -> None:
    if (noted := _noted.get()) is not None:
        noted.update(seed for seed in seeds if seed is not None)


@contextmanager
def noting() -> Iterator[set[int]]:
    """Collects the seeds of the environments that are reset in this thread."""
    noted: set[int] = set()
    token = _noted.set(noted)
    try:
        yield noted
    finally:
        _noted.reset(token)
