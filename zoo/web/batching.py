"""Answering concurrent requests together, on one thread."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

BatchFunction = Callable[[list[Any]], Sequence[Any]]
Result = TypeVar("Result")


@dataclass(eq=False)
class _Job:
    answer: BatchFunction
    items: list[Any]
    result: Future[list[Any]] = field(default_factory=Future)


class Batcher:
    """Whatever arrives for the same function while the model is busy becomes its next batch.

    So a lone request starts at once, and batches grow with the load.
    """

    def __init__(self, batch_size: int) -> None:
        self.batch_size = batch_size
        self.batches = self.items = 0
        self._waiting: list[_Job] = []
        self._lock = threading.Lock()
        self._thread = ThreadPoolExecutor(1)

    async def ask(self, answer: BatchFunction, items: Sequence[Any]) -> list[Any]:
        """What `answer(items)` gives or raises."""
        job = _Job(answer, list(items))
        with self._lock:
            self._waiting.append(job)
        self._thread.submit(self._work)
        return await asyncio.wrap_future(job.result)

    async def call(self, function: Callable[[], Result]) -> Result:
        """Other work on the models or the corpus, in its turn between two batches."""
        return await asyncio.wrap_future(self._thread.submit(function))

    def _work(self) -> None:
        jobs: list[_Job] = []
        with self._lock:
            for job in self._waiting:
                fits = sum(len(each.items) for each in (*jobs, job)) <= self.batch_size
                if not jobs or (fits and job.answer == jobs[0].answer):
                    jobs.append(job)
            self._waiting = [job for job in self._waiting if job not in jobs]
        if wanted := [job for job in jobs if job.result.set_running_or_notify_cancel()]:
            self._answer(wanted)

    def _answer(self, jobs: list[_Job]) -> None:
        items = [item for job in jobs for item in job.items]
        try:
            answers = [answer for _, answer in zip(items, jobs[0].answer(items), strict=True)]
        except BaseException as error:  # A panic in a Rust library is no Exception, and needs a reply too.
            if len(jobs) == 1:
                jobs[0].result.set_exception(error)
            else:
                # Alone, only the request at fault fails, and its message reaches nobody else.
                for job in jobs:
                    self._answer([job])
            return
        self.batches, self.items = self.batches + 1, self.items + len(items)
        for job in jobs:
            job.result.set_result(answers[: len(job.items)])
            del answers[: len(job.items)]
