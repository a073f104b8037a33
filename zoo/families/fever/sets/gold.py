"""Gold evidence as sentences of the corpus."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from zoo.data.claims import Claim, Place, normal
from zoo.data.labels import NOT_ENOUGH_INFO
from zoo.documents import Sentence
from zoo.errors import UserError
from zoo.retrieval import Index

CACHED_PAGES = 4_096
CLAIMS_TO_PROBE = 200

Group = tuple[Sentence, ...]


def place_of(sentence: Sentence) -> Place:
    return normal((sentence.document, sentence.line))


def gold_places(claim: Claim) -> list[tuple[Place, ...]]:
    """Its distinct gold groups, each in its own order and without repeats. NOT ENOUGH INFO has none."""
    groups = () if claim.label == NOT_ENOUGH_INFO else claim.evidence or ()
    return list(dict.fromkeys(tuple(dict.fromkeys(map(normal, group))) for group in groups))


class GoldEvidence:
    """Looks gold evidence up in an index."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.page = lru_cache(CACHED_PAGES)(self._page)

    def sentence(self, place: Place) -> Sentence | None:
        return self.page(place[0]).get(place[1])

    def groups(self, claim: Claim) -> list[Group]:
        """The claim's groups that the corpus holds in full."""
        found = ([self.sentence(place) for place in group] for group in gold_places(claim))
        return [tuple(filter(None, group)) for group in found if all(group)]

    def neighbours(self, sentence: Sentence, limit: int) -> list[Sentence]:
        """The sentences of its page that are nearest to it."""
        page = self.page(place_of(sentence)[0]).values()
        return sorted(page, key=lambda each: abs(each.line - sentence.line))[1 : limit + 1]

    def require(self, claims: Sequence[Claim], path: Path, corpus: Path) -> None:
        """Refuse claims that are about another corpus, before any time is spent on them."""
        cited = [claim for claim in claims if gold_places(claim)]
        if cited and not any(map(self.groups, cited[:: len(cited) // CLAIMS_TO_PROBE + 1])):
            page, line = gold_places(cited[0])[0][0]
            raise UserError(
                f"The gold evidence of {path} (such as {page}, sentence {line}) is not in {corpus}. "
                "Set FEVER_CORPUS to the pages that these claims are about."
            )

    def _page(self, identifier: str) -> dict[int, Sentence]:
        document = self.index.document(identifier)
        return {sentence.line: sentence for sentence in document.sentences} if document else {}
