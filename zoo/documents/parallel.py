"""Reading many files on all cores.

The readers run in fresh interpreters that import this module alone. `multiprocessing` would either fork a
process whose libraries have threads, or run the user's script again in each child.
"""

import itertools
import logging
import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import NamedTuple

from zoo.data.tables import JSON_KINDS
from zoo.data.text_files import file_kind
from zoo.documents.readers import READER_VERSION, Source, read_pages
from zoo.documents.records import Page
from zoo.errors import UserError
from zoo.progress import log

# Either takes about as long to read as a child takes to start.
BYTES_FOR_A_CHILD, FILES_FOR_A_CHILD = 250_000, 300
# A child hands over a whole file at once, so a collection of rows larger than this is streamed here instead.
STREAMED_BYTES = 4_000_000
STREAMED_KINDS = (*JSON_KINDS, ".csv", ".tsv", ".db", ".sqlite", ".sqlite3")
GZIP_RATIO = 10

Reading = tuple[Source, Iterator[Page]]


class _Reply(NamedTuple):
    pages: list[Page]
    error: str
    notices: list[tuple[int, str]]


def read_files(sources: Sequence[Source]) -> Generator[Reading, None, None]:
    """Each file, in any order, with its pages as `read_pages` gives them. Few are in memory at a time."""
    whole = [source for source in sources if not _is_streamed(source)]
    worth = sum(source.stamp[0] for source in whole) // BYTES_FOR_A_CHILD + len(whole) // FILES_FOR_A_CHILD
    children = min(usable_cores(), len(whole), worth)
    # An application that embeds Python is its own `sys.executable`.
    if children > 1 and Path(sys.executable or "").name.lower().startswith("python"):
        yield from _read_in_children(whole, children)
        sources = list(filter(_is_streamed, sources))
    yield from ((source, read_pages(source)) for source in sources)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _is_streamed(source: Source) -> bool:
    size = source.stamp[0] * (GZIP_RATIO if source.path.suffix.lower() == ".gz" else 1)
    return size > STREAMED_BYTES and file_kind(source.path) in STREAMED_KINDS


def _read_in_children(sources: Sequence[Source], count: int) -> Iterator[Reading]:
    children = [_Child() for _ in range(count)]
    idle: queue.SimpleQueue[_Child] = queue.SimpleQueue()
    for child in children:
        idle.put(child)

    def read(source: Source) -> Reading:
        child = idle.get()
        try:
            return source, _pages(source, child.read(source))
        finally:
            idle.put(child)

    # The largest first, so that no core is left alone with one at the end.
    waiting = iter(sorted(sources, key=lambda source: -source.stamp[0]))
    threads, running = ThreadPoolExecutor(count), set[Future[Reading]]()
    try:
        while True:
            running |= {
                threads.submit(read, each) for each in itertools.islice(waiting, 2 * count - len(running))
            }
            if not running:
                return
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for child in children:
            child.interrupt()
        threads.shutdown()
        for child in children:
            child.close()


def _pages(source: Source, reply: _Reply | None) -> Iterator[Page]:
    if reply is None:
        yield from read_pages(source)
        return
    for level, message in reply.notices:
        log.log(level, "%s", message)
    if reply.error:
        raise UserError(reply.error)
    yield from reply.pages


class _Child:
    """One reading process. It starts when first needed, and again after a file has crashed it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._usable = True

    def read(self, source: Source) -> _Reply | None:
        """None if no child can be had, so that the caller must read the file."""
        if self._usable and not self._process:
            self._start()
        if not (self._usable and self._process and self._process.stdin and self._process.stdout):
            return None
        try:
            pickle.dump(source, self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            return _Reply([], f"{source.path} cannot be read (its reader crashed, or ran out of memory).", [])

    def interrupt(self) -> None:
        """Safe to call while another thread is in `read`."""
        self._usable = False
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _start(self) -> None:
        places = os.pathsep.join(str(Path(each).absolute()) for each in sys.path)
        one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        try:
            self._process = process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"import {__name__} as reader; reader.serve()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | one_thread | {"PYTHONPATH": places},
            )
            # It differs if FactZoo was upgraded under a running server.
            if not process.stdout or pickle.load(process.stdout) != READER_VERSION:
                self._usable = False
        except (OSError, EOFError, pickle.UnpicklingError):
            self._usable = False


def serve() -> None:
    """A child's main loop. It ends when its parent does, as that closes standard input."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not pass for a reply.
    notices = BufferingHandler(sys.maxsize)
    notices.setLevel(logging.INFO)
    log.addHandler(notices)
    reply: object = READER_VERSION
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        source = pickle.load(sys.stdin.buffer)
        try:
            pages, error = list(read_pages(source)), ""
        except UserError as refusal:
            pages, error = [], str(refusal)
        reply = _Reply(pages, error, [(each.levelno, each.getMessage()) for each in notices.buffer])
        notices.flush()
