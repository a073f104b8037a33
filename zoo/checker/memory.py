"""What a checker keeps in memory between calls, so that a text which has changed a little costs little."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from zoo.checker.reading import Reader, Readings
from zoo.checker.retrieving import Retrieved, Retriever
from zoo.checker.selecting import Passage
from zoo.checker.statement import Statement, Wording
from zoo.retrieval import Index

# A claim's readings take about 100 kB.
RECENT_CORPORA, RESULTS_PER_CORPUS = 4, 600

Item = TypeVar("Item")
Result = TypeVar("Result")


class Recent:
    """A mapping that forgets what was used longest ago. Threads can share it, at worst repeating work."""

    def __init__(self, size: int) -> None:
        self._size, self._entries = size, dict[Hashable, Any]()

    def get(self, key: Hashable, make: Callable[[], Result] | None = None) -> Any:
        """The value for `key`. A missing one is made, or without `make` is None."""
        value = self._entries.pop(key, None)
        if value is None and make:
            value = make()
        if value is not None:
            self.put(key, value)
        return value

    def put(self, key: Hashable, value: Any) -> None:
        self._entries[key] = value
        if (excess := len(self._entries) - self._size) > 0:
            for oldest in list(self._entries)[:excess]:
                self._entries.pop(oldest, None)


class Memory:
    """The results of the costly steps, for the latest few sets of documents."""

    def __init__(self) -> None:
        self.indexes = Recent(RECENT_CORPORA)
        """Of documents that were given as texts."""
        self._results = Recent(RECENT_CORPORA)

    def recall(
        self,
        items: Sequence[Item],
        keys: Sequence[tuple[Index, Hashable]],
        compute: Callable[[list[Item]], Sequence[Result]],
    ) -> list[Result]:
        """`compute(items)`, given only the items whose keys are new."""
        known = {index: self._results.get(index, lambda: Recent(RESULTS_PER_CORPUS)) for index, _ in keys}
        results = [known[index].get(key) for index, key in keys]
        missing = [at for at, result in enumerate(results) if result is None]
        for at, result in zip(
            missing, compute([items[at] for at in missing]) if missing else (), strict=True
        ):
            results[at] = result
            known[keys[at][0]].put(keys[at][1], result)
        return results

    def retriever(self, retrieve: Retriever) -> Retriever:
        def remembering(asked: Sequence[tuple[Statement, Index]]) -> list[Retrieved]:
            keys = [(index, content_of(statement)) for statement, index in asked]
            found = self.recall(asked, keys, retrieve)
            return [
                replace(each, statement=statement) for each, (statement, _) in zip(found, asked, strict=True)
            ]

        return remembering

    def reader(self, read: Reader) -> Reader:
        def remembering(passages: Sequence[Passage], exact: bool = False) -> list[Readings]:
            keys = [(each.found.index, (content_of(each.found.statement), exact)) for each in passages]
            readings = self.recall(passages, keys, lambda new: read(new, exact))
            return [
                replace(each, passage=replace(each.passage, found=passage.found))
                for each, passage in zip(readings, passages, strict=True)
            ]

        return remembering


def content_of(statement: Statement) -> Statement:
    """The statement, whatever its place in its text and however long that is."""
    claim, wording = replace(statement.claim, id=None), Wording(statement.wording.text, ())
    return replace(statement, claim=claim, wording=wording, start=0, end=0, line=0, company=0)
