"""Read, in any language: the claim against its passage, and against the best sentence alone."""

from collections.abc import Sequence
from dataclasses import replace

from zoo.checker.premises import passage_text, restated
from zoo.checker.reading import NliReader, Views
from zoo.checker.retrieving import Candidate
from zoo.checker.selecting import Passage
from zoo.data.pairs import Pair


class MultilingualReader(NliReader):
    """Clauses are not read apart: where one ends, and whether it can stand alone, differs by language."""

    def views(self, passage: Passage) -> Views:
        statement = passage.found.statement

        def pair(candidates: Sequence[Candidate]) -> Pair:
            sentences = [
                replace(
                    each.sentence,
                    text=restated(each.sentence.text, statement.text, (each.language, statement.language)),
                )
                for each in candidates
            ]
            return Pair(statement.text, passage_text(sentences))

        rivals = [pair([each]) for each in passage.rivals]
        return Views(pair(passage.sentences), pair(passage.core[:1]), [], rivals, [])
