"""Retrieving the evidence that a verifier is trained and tested on."""

from collections.abc import Sequence
from pathlib import Path

from zoo.data.claims import Claim, Place
from zoo.documents import Sentence
from zoo.families.fever.evidence import Ranked, follow, rank_evidence
from zoo.families.fever.predict import open_ranker
from zoo.families.fever.sets.gold import Group, place_of
from zoo.families.fever.sets.sampling import RankedEvidence
from zoo.metrics.fever import MOST_EVIDENCE
from zoo.retrieval import Index
from zoo.saving.saved_model import is_saved_model
from zoo.settings import Settings
from zoo.settings.fever import Stage

DEFAULT_RANKER = "ranker"
MOST_FROM_SECOND_HOP = 2


def stage_folder(base: Path, stage: Stage) -> Path:
    return base.with_name(f"{base.name}_{stage}")


def ranker_names(settings: Settings, base: Path) -> list[str]:
    """FEVER_VERIFIER_RANKERS; or else the rankers that were saved under the name `base`, or the preset."""
    if names := settings.fever.FEVER_VERIFIER_RANKERS:
        return list(names)
    first, second = stage_folder(base, "ranker"), stage_folder(base, "hop_ranker")
    return [str(first) if is_saved_model(first) else DEFAULT_RANKER, *[str(second)] * is_saved_model(second)]


def retrieval_settings(settings: Settings) -> Settings:
    """The settings under which the checker finds a verifier's passages: with any rankers of this run."""
    first, *second = ranker_names(settings, settings.common.model_folder)
    is_own = first != DEFAULT_RANKER or settings.fever.FEVER_VERIFIER_RANKERS
    changes = {"VERIFY_RANKER": first} if is_own else {}
    return settings.replace(**changes, **({"VERIFY_HOP_RANKER": second[0]} if second else {}))


class DomlinRetriever:
    """DOMLIN's retrieval: rank, then with a second-hop ranker go on from the best sentence."""

    def __init__(self, index: Index, names: Sequence[str], settings: Settings, exact: bool = False) -> None:
        self.index, self.limit = index, settings.fever.FEVER_CANDIDATES
        self.rankers = [open_ranker(name, settings, exact) for name in names]
        self.description = " and ".join(Path(name).name for name in names)
        self.fingerprint = [index.fingerprint, self.limit, *(ranker.fingerprint for ranker in self.rankers)]

    def retrieve(self, claims: Sequence[Claim]) -> list[RankedEvidence]:
        rankings = rank_evidence(self.index, self.rankers[0], claims, self.limit)
        followed: list[list[Ranked]] = [[] for _ in claims]
        if len(self.rankers) > 1:
            starts = [_accepted(ranked[:1]) for ranked in rankings]
            followed = follow(self.index, self.rankers[1], claims, starts, self.limit)
        found = []
        for ranked, seconds in zip(rankings, followed, strict=True):
            relevant = [*ranked[:1], *_accepted(seconds[:MOST_FROM_SECOND_HOP]), *_accepted(ranked)]
            found.append(RankedEvidence(best=_first_five(relevant + ranked), relevant=_first_five(relevant)))
        return found


def _accepted(ranked: Sequence[Ranked]) -> list[Ranked]:
    """The hinge trains evidence towards 1 and all else towards -1."""
    return [each for each in ranked if each.score >= 0]


def _first_five(ranked: Sequence[Ranked]) -> Group:
    by_place: dict[Place, Sentence] = {}
    for each in ranked:
        by_place.setdefault(place_of(each.sentence), each.sentence)
    return tuple(by_place.values())[:MOST_EVIDENCE]
