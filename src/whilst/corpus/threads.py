"""Array work on two threads. NumPy and SciPy let go of the interpreter's lock, and threads share the counts."""

from collections.abc import Callable, Iterable, Iterator
from multiprocessing.pool import ThreadPool
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_THREADS = 2


def each(work: Callable[[_Item], _Result], items: Iterable[_Item], *, threaded: bool) -> Iterator[_Result]:
    """The results in order. The threads are daemons, so Ctrl-C need not wait for them."""
    if not threaded:
        yield from map(work, items)
        return
    with ThreadPool(_THREADS) as pool:
        yield from pool.imap(work, items)
