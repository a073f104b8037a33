"""Retrieving the evidence that a verifier is trained and tested on."""

from collections.abc import Sequence
from pathlib import Path

from zoo.data.claims import Claim
from zoo.errors import UserError
from zoo.metrics.fever import MOST_EVIDENCE
from zoo.retrieval import Index, second_hop
from zoo.saving.saved_model import is_saved_model
from zoo.settings import Settings
from zoo.settings.fever import Stage
from zoo.tasks.fever import texts
from zoo.tasks.fever.evidence import Ranked, rank_evidence
from zoo.tasks.fever.sets.sampling import Retrieved
from zoo.tasks.loading import open_model
from zoo.tasks.transformer import Ranker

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


class Retriever:
    """DOMLIN's retrieval: rank, then with a second-hop ranker go on from the best sentence."""

    def __init__(self, index: Index, names: Sequence[str], settings: Settings, exact: bool = False) -> None:
        self.index, self.limit = index, settings.fever.FEVER_CANDIDATES
        self.rankers = [_open_ranker(name, settings, exact) for name in names]
        self.description = " and ".join(Path(name).name for name in names)
        self.fingerprint = [self.limit, *(ranker.fingerprint for ranker in self.rankers)]

    def retrieve(self, claims: Sequence[Claim]) -> list[Retrieved]:
        threshold = getattr(self.rankers[0], "threshold", 0.0)
        rankings = rank_evidence(self.index, self.rankers[0], claims, self.limit)
        starts = [ranked[0] if ranked and ranked[0].score >= threshold else None for ranked in rankings]
        found = []
        for ranked, followed in zip(rankings, self._follow(claims, starts), strict=True):
            passed = [*ranked[:1], *followed, *(each for each in ranked if each.score >= threshold)]
            best, relevant = (
                tuple(dict.fromkeys(each.sentence for each in chosen))[:MOST_EVIDENCE]
                for chosen in (passed + ranked, passed)
            )
            found.append(Retrieved(best, relevant))
        return found

    def _follow(self, claims: Sequence[Claim], starts: Sequence[Ranked | None]) -> list[list[Ranked]]:
        followed: list[list[Ranked]] = [[] for _ in claims]
        for ranker in self.rankers[1:]:
            steps = [
                (number, start, each.sentence)
                for number, start in enumerate(starts)
                if start
                for each in second_hop(self.index, claims[number].text, start.sentence, self.limit)
            ]
            pairs = [
                texts.pair(claims[number].text, start.sentence, second) for number, start, second in steps
            ]
            for (number, start, second), answer in zip(steps, ranker.predict(pairs), strict=True):
                if answer.score >= getattr(ranker, "threshold", 0.0):
                    followed[number].append(Ranked(second, answer.score, start))
        return [sorted(each, key=lambda ranked: -ranked.score)[:MOST_FROM_SECOND_HOP] for each in followed]


def _open_ranker(name: str, settings: Settings, exact: bool) -> Ranker:
    model = open_model(name, settings, exact)
    if not isinstance(model, Ranker):
        raise UserError(f"{name} is not a ranker. FEVER_VERIFIER_RANKERS takes models that give one score.")
    return model
