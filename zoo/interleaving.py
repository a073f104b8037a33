"""Working on one part of a job while another waits for a model, so that neither core stands idle.

The parts are greenlets, which take turns in the caller's thread. A part must not hold a lock
while it waits, or another part would block that thread on it.
"""

import contextvars
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

Part = TypeVar("Part")
Result = TypeVar("Result")

_takes_turns = contextvars.ContextVar("takes_turns", default=False)


class _Task(greenlet):
    awaited: Sequence[Future] = ()


def interleaved(work: Callable[[Part], Result], parts: Sequence[Part]) -> list[Result]:
    """`work(part)` for each part. Whenever one calls `wait_for`, another goes on."""
    results: list[Any] = [None] * len(parts)

    def run(at: int) -> None:
        _takes_turns.set(True)
        results[at] = work(parts[at])

    unfinished = {_Task(run): at for at in range(len(parts))}
    for task in unfinished:
        task.gr_context = contextvars.copy_context()
    try:
        while unfinished:
            pending = {task: [each for each in task.awaited if not each.done()] for task in unfinished}
            if all(pending.values()):
                wait([futures[-1] for futures in pending.values()], return_when=FIRST_COMPLETED)
                continue
            task = next(task for task, futures in pending.items() if not futures)
            task.switch(unfinished[task])
            if task.dead:
                del unfinished[task]
    finally:
        for task in unfinished:
            task.throw()  # After an error, the other parts unwind too.
    return results


def wait_for(started: Iterable[Future]) -> None:
    """Wait for all of them, and raise the first one's error. Those not begun by then are cancelled."""
    futures = []
    try:
        for each in started:  # An interrupt may come while they are still being started.
            futures.append(each)
        task = getcurrent()
        if isinstance(task, _Task) and task.parent is not None and _takes_turns.get():
            task.awaited = futures
            task.parent.switch()
        for each in futures:
            each.result()
    finally:
        for each in futures:
            each.cancel()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """No other part runs within the block. It is for making something that they would each make again."""
    token = _takes_turns.set(False)
    try:
        yield
    finally:
        _takes_turns.reset(token)
