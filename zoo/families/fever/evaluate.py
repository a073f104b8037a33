"""Scoring a ranker, a second-hop ranker or a verifier on its own."""

import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from zoo.data.batching import chunks
from zoo.data.claims import Claim, holds_claims, read_claims
from zoo.data.labels import FEVER_LABELS, translate
from zoo.data.pairs import Pair
from zoo.data.writers import Record
from zoo.errors import UserError
from zoo.families.fever.predict import HopRanker, Verifier
from zoo.families.fever.ranked_rows import ranked_set
from zoo.families.fever.sets.contexts import CLAIMS_AT_A_TIME, ContextBuilder
from zoo.families.fever.sets.gold import GoldEvidence, gold_places
from zoo.families.fever.sets.ranking import first_hop_examples, second_hop_examples
from zoo.families.fever.sets.retriever import DomlinRetriever, ranker_names
from zoo.families.nli import evaluate as nli
from zoo.inference.predictor import PairClassifier, Prediction, rounded
from zoo.inference.scoring import severity
from zoo.inference.transformer import Ranker
from zoo.metrics.fever import FeverTally
from zoo.metrics.report import Report, ScoredRow, ScoredSet
from zoo.progress import log, progress
from zoo.retrieval import open_corpus
from zoo.settings import Settings


def evaluate(
    predictor: Ranker | PairClassifier, settings: Settings, input: Path | None = None
) -> list[Report]:
    """Reports on the claims of `input` or of FEVER_TEST_SETS. A verifier takes a file of pairs too."""
    if isinstance(predictor, PairClassifier) and input and not holds_claims(input):
        return nli.evaluate(predictor, settings, input)
    sets = {path: _scorable(predictor, path) for path in ([input] if input else _test_sets(settings))}
    corpus = settings.common.data_path(settings.fever.FEVER_CORPUS, "fever")
    gold = GoldEvidence(open_corpus(corpus))
    for path, claims in sets.items():
        gold.require(claims, path, corpus)
    if isinstance(predictor, PairClassifier):
        builder = _context_builder(predictor, gold, settings)
        return [_verifier_report(predictor, builder, claims, path.name) for path, claims in sets.items()]
    limit = settings.fever.FEVER_CANDIDATES
    reports = [
        report
        for path, claims in sets.items()
        for report in _ranker_reports(predictor, gold, claims, limit, path.name)
    ]
    if not reports:
        raise UserError(f"No claim in {', '.join(map(str, sets))} has gold evidence that spans two pages.")
    return reports


def _test_sets(settings: Settings) -> list[Path]:
    names = settings.fever.FEVER_TEST_SETS
    present = [name for name in names if settings.common.find_data(name)]
    return [settings.common.data_path(name, "fever") for name in present or names]


def _scorable(predictor: Ranker | PairClassifier, path: Path) -> list[Claim]:
    claims = list(read_claims(path))
    if isinstance(predictor, Ranker):
        if cited := [claim for claim in claims if gold_places(claim)]:
            return cited
        raise UserError(f"{path} has no claim with gold evidence, which a ranker is scored against.")
    labelled = [claim for claim in claims if claim.label]
    if not labelled:
        raise UserError(f"{path} has no labelled claims. Labels go in a column called label.")
    if skipped := len(claims) - len(labelled):
        log.warning("%s: skipped %d of %d claims, which have no label.", path, skipped, len(claims))
    return labelled


def _ranker_reports(
    ranker: Ranker, gold: GoldEvidence, claims: Sequence[Claim], limit: int, name: str
) -> Iterator[Report]:
    """`verify` uses a first-hop ranker for both hops unless it has another, so it is scored on both."""
    hops = {} if isinstance(ranker, HopRanker) else {"first hop": first_hop_examples}
    for hop, build in (hops | {"second hop from the gold first sentence": second_hop_examples}).items():
        if examples := [example for claim in claims for example in build(gold, claim, limit)]:
            log.info("Ranking for %s, %s.", name, hop)
            title = f"{name}, {hop} ({len(examples):,} rankings of up to {limit} candidates)"
            scored = ranked_set(f"{name}, {hop}", examples, ranker)
            yield Report(title, scored.weighted_figures(np.ones(len(examples))), scored=scored)


def _context_builder(verifier: PairClassifier, gold: GoldEvidence, settings: Settings) -> ContextBuilder:
    """A trained verifier gets its evidence as it did in training; any other, as the settings say."""
    base, sampling = settings.common.model_folder, settings.fever.FEVER_VERIFIER_EVIDENCE
    if isinstance(verifier, Verifier):
        folder, sampling = verifier.saved.folder, verifier.saved.detail("sampling")
        base = folder.with_name(folder.name.removesuffix("_verifier"))
    retriever = DomlinRetriever(gold.index, ranker_names(settings, base), settings, exact=True)
    # Only `verify` has the checker's passages. The five best sentences are most like them.
    sampling = "balanced" if sampling == "checker" else sampling
    return ContextBuilder(retriever, sampling, use_gold=False, seed=0)


def _verifier_report(
    verifier: PairClassifier, builder: ContextBuilder, claims: Sequence[Claim], name: str
) -> Report:
    rows, totals = [], []
    with progress(name, len(claims)) as advance:
        for chunk in chunks(claims, CLAIMS_AT_A_TIME):
            contexts = [built["rows"][0] for built in builder.build(chunk)]
            answers = verifier.predict([Pair(row["query"], row["context"]) for row in contexts])
            for claim, context, answer in zip(chunk, contexts, answers, strict=True):
                label, tally = str(translate(answer.label, FEVER_LABELS)), FeverTally()
                tally.add(claim, label, context["predicted_evidence"])
                totals.append(tally.totals())
                rows.append(_claim_row(claim, context, answer, label, tally))
            advance(len(chunk))
    by_row = np.array(totals)

    def weighted_figures(weights: np.ndarray) -> dict[str, float]:
        tally = FeverTally.of_totals(weights @ by_row)
        labels = tally.confusion.figures()
        del labels["accuracy"]
        return tally.figures() | labels

    title = f"{name}, evidence from {builder.retriever.description}"
    scored = ScoredSet(name, rows, (FEVER_LABELS, FEVER_LABELS), weighted_figures)
    return dataclasses.replace(FeverTally.of_totals(by_row.sum(axis=0)).report(title), scored=scored)


def _claim_row(claim: Claim, context: Record, answer: Prediction, label: str, tally: FeverTally) -> ScoredRow:
    chances = {str(translate(name, FEVER_LABELS)): chance for name, chance in answer.probabilities.items()}
    has_gold_evidence = tally.verifiable and not tally.without_evidence
    return ScoredRow(
        id=claim.id,
        texts={"claim": claim.text, "evidence": context["context"]},
        gold=claim.label,
        predicted=label,
        correct=label == claim.label,
        severity=severity(chances, str(claim.label)),
        cell=(str(claim.label), label),
        group=claim.text,
        extra={
            "probabilities": rounded(chances),
            "gold_evidence_found": bool(tally.recalled) if has_gold_evidence else None,
        },
    )
