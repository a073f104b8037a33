"""`zoo.FactChecker`: from claims and a corpus to verdicts."""

import copy
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from zoo.data.claims import Claim
from zoo.data.labels import FEVER_LABELS, translate
from zoo.retrieval import Index, open_corpus
from zoo.settings import Settings
from zoo.settings.loading import program_settings
from zoo.tasks.fever import texts
from zoo.tasks.fever.evidence import rank_evidence
from zoo.tasks.fever.verdict import Citation, Verdict
from zoo.tasks.loading import open_model

CLAIMS_AT_A_TIME = 128

Corpus = Index | str | Path | Iterable[str | Path] | None


class FactChecker:
    def __init__(
        self,
        corpus: Corpus = None,
        *,
        exact: bool = False,
        settings: Settings | None = None,
        **overrides: Any,
    ) -> None:
        self.settings = settings or program_settings(overrides)
        self.index = corpus if isinstance(corpus, Index) else open_corpus(corpus)
        self.ranker: Any = open_model(self.settings.verify.VERIFY_RANKER, self.settings, exact)
        self.verifier: Any = open_model(self.settings.verify.VERIFY_VERIFIER, self.settings, exact)

    @property
    def fingerprint(self) -> list[Any]:
        return [
            self.ranker.fingerprint,
            self.verifier.fingerprint,
            self.index.folder,
            self.settings.values("verify"),
        ]

    def check_lengths(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            self.verifier.pieces(claim.text, "")

    def over(self, index: Index) -> "FactChecker":
        """A checker of other documents that shares this one's models."""
        other = copy.copy(self)
        other.index = index
        return other

    def verify(self, claims: str | Iterable[str | Claim]) -> list[Verdict]:
        items = [
            Claim(c) if isinstance(c, str) else c for c in ([claims] if isinstance(claims, str) else claims)
        ]
        found = rank_evidence(self.index, self.ranker, items, self.settings.verify.VERIFY_CANDIDATES)
        pairs = [texts.pair(c.text, *(r.sentence for r in f[:2])) for c, f in zip(items, found, strict=True)]
        verdicts = []
        for claim, ranked, answer in zip(items, found, self.verifier.predict(pairs), strict=True):
            chances = {str(translate(name, FEVER_LABELS)): p for name, p in answer.probabilities.items()}
            cited = tuple(
                Citation(s.document, s.line, s.text, s.title, s.location, r.score, decisive=at < 2)
                for at, r in enumerate(ranked[:5])
                for s in [r.sentence]
            )
            verdicts.append(
                Verdict(claim.text, max(chances, key=chances.__getitem__), chances, cited, claim.id)
            )
        return verdicts
