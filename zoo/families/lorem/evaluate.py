"""Scoring a relation model: each language, by each level that the model has."""

from collections.abc import Sequence
from pathlib import Path

from zoo.data.relations import RelationRow, read_labelled_relations
from zoo.errors import UserError
from zoo.families.lorem.corpus import language_file, rows_in
from zoo.families.lorem.predict import Extraction, RelationExtractor
from zoo.families.lorem.scoring import (
    as_phrases,
    describe_outputs,
    marks_phrases,
    score,
    with_unrelated_pairs,
)
from zoo.families.lorem.tagged_rows import tagged_set
from zoo.metrics.relations import share_between
from zoo.metrics.report import Report, table
from zoo.progress import log
from zoo.settings import Settings
from zoo.settings.lorem import CONSISTENT, LANGUAGE

LEVELS = ("individual", "consistent", "combined")


def evaluate(
    predictor: RelationExtractor, settings: Settings, input: Path | None, entities: Path | None = None
) -> list[Report]:
    if entities and not input:
        raise UserError("--entities goes with --input, which names the sentences.")
    groups: dict[str, list[RelationRow]] = {}
    if input:
        for row in map(predictor.resolved, read_labelled_relations(input, entities)):
            groups.setdefault(row.language or "unknown", []).append(row)
        if not any(map(predictor.taggers_for, groups)):
            raise UserError(
                f"This model tags {', '.join(predictor.taggers)} only, and rows are in {', '.join(groups)}."
            )
    else:
        groups = {language: _test_rows(settings, language) for language in _tested(predictor, settings)}
    pattern = Path(settings.lorem.LOREM_TEST)
    # Reports get passed on, so they name no folder of this machine.
    source = input.name if input else pattern.name if pattern.is_absolute() else pattern.as_posix()
    reports, lines = [], []
    for language, rows in groups.items():
        found, between = _tag_by_level(predictor, language, rows), share_between(rows)
        level, name = list(found)[-1], source.replace(LANGUAGE, language)
        title, details = f"{name}: {len(rows):,} rows in {language}, {level} model", []
        if predictor.has_phrases:
            on_phrases = marks_phrases(rows, found[level])
            title += f", scored on {'full phrases' if on_phrases else 'heads'}, which is what the file marks"
            details.append(describe_outputs(rows, found[level]))
            found = {each: as_phrases(own) if on_phrases else own for each, own in found.items()}
        scores = {level: score(rows, extractions) for level, extractions in found.items()}
        mixed, by_kind = with_unrelated_pairs(predictor, rows, found[level])
        figures = scores[level] | {"between": between} | mixed
        scored = tagged_set(f"{name}, {language}", rows, found[level])
        reports.append(Report(title, figures, "\n\n".join(filter(None, [*details, by_kind])), scored))
        f1 = [100 * scores[name]["f1"] if name in scores else None for name in LEVELS]
        lines.append([language, len(rows), 100 * between, *f1])
    if len(lines) > 1 or len(predictor.taggers) > 1:
        reports.append(Report("F1 by level", {}, table(lines, ["language", "rows", "between", *LEVELS])))
    return reports


def _tested(predictor: RelationExtractor, settings: Settings) -> Sequence[str]:
    """An unseen language often has no labelled rows at all."""
    pattern, languages = settings.lorem.LOREM_TEST, predictor.languages
    present = [each for each in languages if settings.common.find_data(pattern.replace(LANGUAGE, each))]
    if present and (missing := [each for each in languages if each not in present]):
        log.info("There is no %s for %s.", pattern, ", ".join(missing))
    return present or languages


def _test_rows(settings: Settings, language: str) -> list[RelationRow]:
    path = language_file(settings, settings.lorem.LOREM_TEST, language)
    return rows_in(language, read_labelled_relations(path), path)


def _tag_by_level(
    predictor: RelationExtractor, language: str, rows: Sequence[RelationRow]
) -> dict[str, list[Extraction]]:
    """The last level is what `predict` gives."""
    names = predictor.taggers_for(language)
    models = {CONSISTENT if name == CONSISTENT else "individual": predictor.only(name) for name in names}
    if len(names) != 1:  # With no tagger, every row counts as missed.
        models["combined" if names else "individual"] = predictor
    found = {level: model.predict(rows) for level, model in models.items()}
    if failed := [each for each in list(found.values())[-1] if each.error]:
        log.warning(
            "%d of %d rows could not be tagged, and count as missed. The first is %r: %s",
            *(len(failed), len(rows), failed[0].row.id, failed[0].error),
        )
    return found
