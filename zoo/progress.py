"""Progress and notices. They go to standard error, so that results can be piped."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

log = logging.getLogger("zoo")
log.setLevel(logging.DEBUG)  # Handlers choose what to show; a training log keeps everything.

SECONDS_BETWEEN_LINES = 30


@contextmanager
def notices(shown: bool) -> Iterator[None]:
    """Show a Python caller what a command would show, unless the `zoo` logger has a handler already."""
    if not shown or log.handlers:
        yield
        return
    handler, propagated = logging.StreamHandler(), log.propagate
    handler.setLevel(logging.INFO)
    log.addHandler(handler)
    log.propagate = False  # TensorFlow may have given the root logger a handler, which would repeat it.
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.propagate = propagated


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts finished items: a bar on a terminal, otherwise an occasional line."""
    console = Console(stderr=True)
    show_bar = console.is_terminal and bool(log.handlers)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    bar = Progress(*columns, TimeRemainingColumn(), console=console, transient=True, redirect_stdout=False)
    task = bar.add_task(description, total=total)
    last_line = time.monotonic()

    def advance(count: int) -> None:
        nonlocal last_line
        bar.advance(task, count)
        if not show_bar and time.monotonic() - last_line > SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            log.info("%s: %d%s", description, bar.tasks[0].completed, f" of {total}" if total else "")

    if show_bar:
        with bar:
            yield advance
    else:
        yield advance
