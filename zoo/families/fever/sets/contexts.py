"""Claims with the sentences that a verifier reads, as rows of NLI-style FEVER."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from zoo.data.claims import Claim
from zoo.data.labels import NOT_ENOUGH_INFO
from zoo.data.writers import Record, write_records
from zoo.families.fever.sets.gold import GoldEvidence, Group, gold_places
from zoo.families.fever.sets.retriever import DomlinRetriever
from zoo.families.fever.sets.sampling import SAMPLINGS, RankedEvidence
from zoo.files import fingerprint
from zoo.inference.journal import answer_into_file
from zoo.progress import log

CLAIMS_AT_A_TIME = 128


class ContextBuilder:
    """Without `use_gold`, each claim gets exactly one row, which depends on its text alone."""

    def __init__(self, retriever: DomlinRetriever, sampling: str, use_gold: bool, seed: int) -> None:
        self.retriever, self.gold, self.seed = retriever, GoldEvidence(retriever.index), seed
        self.sampling = SAMPLINGS[sampling]
        self.with_gold = self.sampling.with_gold if use_gold else None
        self.fingerprint = [retriever.fingerprint, sampling, use_gold, seed]

    def build(self, claims: Sequence[Claim]) -> list[Record]:
        """For each claim, a record that holds its `rows`."""
        searched = [self.sampling.mixes or not (self.with_gold and gold_places(claim)) for claim in claims]
        found = iter(
            self.retriever.retrieve([c for c, wanted in zip(claims, searched, strict=True) if wanted])
        )
        return [
            {"rows": self._rows(claim, next(found) if wanted else RankedEvidence())}
            for claim, wanted in zip(claims, searched, strict=True)
        ]

    def write(self, claims: Sequence[Claim], output: Path) -> None:
        """Write the rows of all the claims. After an interruption it carries on."""
        key = fingerprint(self.fingerprint, claims)
        answer_into_file(
            output, claims, len(claims), self.build, CLAIMS_AT_A_TIME, key, write_rows, noun="claims"
        )

    def _rows(self, claim: Claim, found: RankedEvidence) -> list[Record]:
        if not self.with_gold or not (gold_places(claim) or claim.label == NOT_ENOUGH_INFO):
            context = self.sampling.without_gold(found)
            cited = [[sentence.document, sentence.line] for sentence in found.best]
            return [self._row(claim, 0, context) | {"predicted_evidence": cited}]
        groups = self.gold.groups(claim)
        if gold_places(claim) and not groups:
            return []
        # Seeded by the claim, so that its rows are the same in any part of any file.
        contexts = self.with_gold(groups, found, Random(f"{self.seed} {claim.text}"))
        return [self._row(claim, number, context) for number, context in enumerate(contexts) if context]

    def _row(self, claim: Claim, number: int, context: Group) -> Record:
        return {
            "cid": str(claim.id),
            "fid": f"{claim.id}-{number}",
            "query": claim.text,
            "context": self.sampling.text(context),
            "label": claim.label or "hidden",
        }


def write_rows(path: Path, records: Iterable[Record]) -> None:
    """Write the `rows` that each claim's record holds."""
    left_out = 0

    def rows() -> Iterator[Record]:
        nonlocal left_out
        for record in records:
            left_out += not record["rows"]
            yield from record["rows"]

    write_records(path, rows())
    if left_out:
        log.warning("Left out %d claims whose evidence is not in the corpus.", left_out)
