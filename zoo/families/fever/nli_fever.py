"""NLI-style FEVER (Nie et al. 2019): building it, restoring its hidden labels, and going back to FEVER."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from zoo.data.claims import CLAIM_ID, Claim, Place, read_claims, read_nli_fever, read_places, structured
from zoo.data.labels import FEVER_LABELS, parse_label
from zoo.data.pairs import LABEL, Pair
from zoo.data.rows import Column, Row, fold
from zoo.data.tables import read_rows
from zoo.data.text_files import require_file
from zoo.data.writers import Record, check_output, write_records
from zoo.errors import UserError
from zoo.families.fever.sets.contexts import ContextBuilder
from zoo.families.fever.sets.gold import GoldEvidence
from zoo.families.fever.sets.retriever import DomlinRetriever, ranker_names
from zoo.metrics.fever import MOST_EVIDENCE
from zoo.progress import log
from zoo.retrieval import content_stems, open_corpus
from zoo.settings import Settings

EVIDENCE_COLUMNS = ("predicted_evidence", "predicted_sentences")
ROW_ID = ("cid", *CLAIM_ID)


def build(
    path: Path, corpus: Path | None, output: Path, sampling: str, use_gold: bool, settings: Settings
) -> None:
    """Pair the claims of `path` with sentences of the corpus, by default FEVER_CORPUS."""
    corpus = corpus or settings.common.data_path(settings.fever.FEVER_CORPUS, "fever")
    _check_files(output, path)
    if output.resolve().is_relative_to(corpus.resolve()):
        raise UserError(f"{output} would replace or join the corpus {corpus}. Write it somewhere else.")
    claims = list(_by_id(path).values())
    index = open_corpus(corpus)
    index.check_output(output)
    if use_gold:
        GoldEvidence(index).require(claims, path, corpus)
    base = settings.replace(FAMILY="fever").common.model_folder
    retriever = DomlinRetriever(index, ranker_names(settings, base), settings)
    log.info("Retrieving evidence with %s.", retriever.description)
    ContextBuilder(retriever, sampling, use_gold, settings.common.SEED).write(claims, output)
    if use_gold and any(claim.evidence for claim in claims):
        log.info("The contexts hold gold evidence, so they are for training. For a test set, add --no-gold.")


def label(path: Path, claims_path: Path, output: Path) -> None:
    """Copy the rows, giving each hidden label that of the claim whose id is the row's `cid`."""
    _check_files(output, path, claims_path)
    pairs = read_nli_fever(path, claims_path, FEVER_LABELS)
    _check_same_claims(pairs, _by_id(claims_path), path, claims_path)
    hidden = sum(pair.label is None for pair in pairs)
    if hidden == len(pairs):
        raise UserError(
            f"{claims_path} has no labels for these claims. Those of FEVER's test set are secret."
        )
    rows = zip(read_rows(path, [("cid",)]), pairs, strict=True)
    write_records(output, (_relabelled(row, pair.label or "hidden") for row, pair in rows))
    log.info("Wrote %d rows to %s%s.", len(pairs), output, f"; {hidden} still have no label" * bool(hidden))


def submit(predictions: Path, claims_path: Path, evidence_path: Path | None, output: Path) -> None:
    """Write one FEVER prediction for each claim, in the claims' order."""
    _check_files(output, predictions, claims_path, evidence_path)
    claims, labels = _by_id(claims_path), _labels(predictions)
    _require_all(claims, labels, claims_path, predictions)
    evidence = _evidence(evidence_path) if evidence_path else dict.fromkeys(claims, ())
    _require_all(claims, evidence, claims_path, evidence_path)
    records = (
        {
            "id": claim.id,
            "predicted_label": labels[key],
            "predicted_evidence": [list(place) for place in evidence[key][:MOST_EVIDENCE]],
        }
        for key, claim in claims.items()
    )
    write_records(output, records)
    log.info("Wrote %d claims to %s.", len(claims), output)
    if not evidence_path:
        log.warning("It cites no sentences, so only its label accuracy means anything. Add --evidence FILE.")


def _check_files(output: Path, *inputs: Path | None) -> None:
    for path in filter(None, inputs):
        require_file(path)
    check_output(output, inputs, [".jsonl"])


def _by_id(path: Path) -> dict[str, Claim]:
    """Ids are compared as text: FEVER writes 7 where NLI-style FEVER writes "7"."""
    claims: dict[str, Claim] = {}
    for claim in read_claims(path):
        if claims.setdefault(str(claim.id), claim) is not claim:
            raise UserError(f"{path}: the id {claim.id} comes twice. Each claim needs its own, to be a cid.")
    if not claims:
        raise UserError(f"{path} has no claims.")
    return claims


def _check_same_claims(
    pairs: Sequence[Pair], claims: dict[str, Claim], path: Path, claims_path: Path
) -> None:
    """Ids can agree by chance. Texts cannot be asked to be equal, because the release has them tokenised."""
    joined = [(pair, claims[str(pair.id)]) for pair in pairs if str(pair.id) in claims]
    if not joined:
        raise UserError(
            f"No cid of {path} is an id in {claims_path}. Give the FEVER file that it was made from."
        )
    alike = 0
    for pair, claim in joined:
        ours, theirs = content_stems(pair.statement), content_stems(claim.text)
        alike += 2 * len(ours & theirs) >= len(ours | theirs)
    if alike < 0.9 * len(joined):
        raise UserError(
            f"{len(joined) - alike} rows of {path} have the id of another claim in {claims_path}. "
            "Give the FEVER file that it was made from."
        )


def _relabelled(row: Row, new_label: str) -> Record:
    labels = set(map(fold, LABEL))
    return {name: row.get(name) for name in row.names if fold(name) not in labels} | {"label": new_label}


def _labels(path: Path) -> dict[str, str]:
    by_id: dict[str, list[Row]] = {}
    for key, row in _rows_by_id(path, [("predicted_label",)]):
        by_id.setdefault(key, []).append(row)
    labels = {}
    for key, rows in by_id.items():
        # Several contexts of one claim pool their probabilities. A row with none is one whole vote.
        votes = dict.fromkeys(FEVER_LABELS, 0.0)
        for row in rows:
            chances = _probabilities(row) if len(rows) > 1 else {}
            for name, weight in (chances or {row.text("predicted_label"): 1.0}).items():
                if not (known := parse_label(name, FEVER_LABELS, row.where)):
                    raise UserError(f"{row.where}: the row has no predicted label.")
                votes[known] += weight
        labels[key] = max(votes, key=votes.__getitem__)
    return labels


def _probabilities(row: Row) -> dict[str, float]:
    """An object in JSON; in a table, columns such as `probabilities.neutral`."""
    columns = (name for name in row.names if name.casefold().startswith("probabilities."))
    found = structured(row, "probabilities") or {name.partition(".")[2]: row.get(name) for name in columns}
    try:
        return {name: float(str(value).replace(",", ".")) for name, value in found.items()}
    except (AttributeError, ValueError):
        raise UserError(f"{row.where}: 'probabilities' must give a number for each label.") from None


def _evidence(path: Path) -> dict[str, tuple[Place, ...]]:
    evidence: dict[str, tuple[Place, ...]] = {}
    for key, row in _rows_by_id(path, []):
        column = next(filter(row.has, EVIDENCE_COLUMNS), None)
        if column is None:
            raise UserError(
                f"{row.where} has no predicted_evidence. Give rows built with --no-gold, or verify's output."
            )
        evidence.setdefault(key, read_places(row, column) or ())
    return evidence


def _rows_by_id(path: Path, columns: Sequence[Column]) -> Iterator[tuple[str, Row]]:
    for number, row in enumerate(read_rows(path, [ROW_ID, *columns]), 1):
        yield str(row.identifier(ROW_ID, number)), row


def _require_all(claims: dict[str, Claim], found: dict, claims_path: Path, path: Path | None) -> None:
    if missing := [key for key in claims if key not in found]:
        raise UserError(
            f"{path} has no row for {len(missing)} of the {len(claims)} claims in {claims_path}, such as id "
            f"{missing[0]}. A submission needs them all."
        )
