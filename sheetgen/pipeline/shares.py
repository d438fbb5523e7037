"""Shares a long list of quick work among the cores, where a process can be forked."""

from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from sheetgen.pipeline.cores import can_fork, cores

Item = TypeVar("Item")
Result = TypeVar("Result")

_FILES_WORTH_A_PROCESS = 150
#: A forked process finds its work here, so neither the work nor the items have to be pickled.
_work_on_share: list[Callable[[int], Any]] = []


def in_shares(
    work: Callable[[Sequence[Item]], Result], items: Sequence[Item], most_shares: int
) -> Generator[Result, None, None]:
    """Calls `work` on consecutive shares of the items, and yields its results in their order.

    All but the first share are done in other processes, so `work` must change nothing. Those start
    later, and the caller can deal with the first result while they finish.
    """
    if most_shares < 2 or not can_fork():
        yield work(items)
        return
    from sheetgen.pipeline.pool import process_pool

    ends = [len(items) * number // most_shares for number in range(most_shares + 1)]
    _work_on_share.append(lambda number: work(items[ends[number] : ends[number + 1]]))
    try:
        with process_pool(most_shares - 1) as pool:
            others = [pool.submit(_do_share, number) for number in range(1, most_shares)]
            yield _do_share(0)
            yield from (other.result() for other in others)
    finally:
        _work_on_share.pop()


def files_in_shares(
    work: Callable[[Sequence[Path]], Result], files: Sequence[Path]
) -> list[Result]:
    """The same for reading and computing characters, with as many shares as pay."""
    return list(in_shares(work, files, min(cores(), len(files) // _FILES_WORTH_A_PROCESS)))


def _do_share(number: int) -> Any:
    return _work_on_share[-1](number)
