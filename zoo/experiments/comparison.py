"""`zoo.compare`: the settings that differ among models, beside their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from zoo.data.text_files import require_file
from zoo.data.writers import RECORD_KINDS, Record, write_records
from zoo.errors import UserError
from zoo.experiments.evaluation import evaluate, shown_name
from zoo.experiments.results import check_results_output, write_json
from zoo.families import dispatch
from zoo.families.loading import open_for_use
from zoo.inference.loading import find_model
from zoo.metrics.bootstrap import CONFIDENCE, RESAMPLES, Estimate, resampled_figures, sampling_units
from zoo.metrics.report import ScoredSet, is_detail, text_table
from zoo.progress import log
from zoo.saving.saved_model import SavedModel
from zoo.settings import Settings
from zoo.settings.loading import FIELDS, FOLDERS, call_settings
from zoo.settings.rendering import literal

ABSENT = "-"


@dataclass(frozen=True)
class Score:
    """One figure of one model on one test set."""

    test_set: str
    figure: str
    model: str
    estimate: Estimate
    difference: Estimate | None
    """From the first model that has this figure."""
    against: str | None
    paired: bool
    """Whether both were scored on the same rows, and so on the same resamples of them."""

    def to_record(self) -> Record:
        difference = self.difference or (None, None, None)
        return (
            {"set": self.test_set, "figure": self.figure, "model": self.model}
            | self.estimate._asdict()
            | dict(zip(("difference", "difference_low", "difference_high"), difference, strict=True))
            | {"against": self.against, "paired": self.paired}
        )


@dataclass(frozen=True)
class Comparison:
    models: tuple[str, ...]
    settings: dict[str, dict[str, Any]]
    """For each setting that differs, its value in each model that has it."""
    scores: list[Score]
    sizes: dict[str, dict[str, tuple[int, int]]]
    """For each test set and model, the rows and the units that they were resampled in."""

    def to_text(self, all_scores: bool = False) -> str:
        lines = [
            [name, *(literal(values[model]) if model in values else ABSENT for model in self.models)]
            for name, values in self.settings.items()
        ]
        for test_set, sizes in self.sizes.items():
            lines += [[""], [test_set, *(_size(sizes.get(model)) for model in self.models)]]
            own = [each for each in self.scores if each.test_set == test_set]
            for figure in dict.fromkeys(each.figure for each in own):
                if all_scores or not is_detail(figure):
                    lines += self._figure_lines(
                        figure, {each.model: each for each in own if each.figure == figure}
                    )
        notes = [
            f"[Brackets] are {CONFIDENCE:.0%} intervals from {RESAMPLES:,} bootstrap resamples of the rows.",
            "Differences are from the first model on the line; * marks an interval that excludes 0.",
            "They are paired where two models were scored on the same rows and labels.",
            "The intervals leave out the variation among seeds, which `factzoo sweep` shows.",
        ]
        return "\n".join([text_table(lines, ["", *self.models]), "", *notes])

    def _figure_lines(self, figure: str, scores: Mapping[str, Score]) -> list[list[str]]:
        found = [scores.get(model) for model in self.models]
        lines = [[f"  {figure}", *(_interval(each.estimate, "") if each else ABSENT for each in found)]]
        if len(scores) > 1:
            lines.append(["    difference", *(_difference(each) if each else "" for each in found)])
        return lines


def compare(
    models: Sequence[str | Path],
    input: str | Path | None = None,
    *,
    output: str | Path | None = None,
    entities: str | Path | None = None,
    settings: Settings | None = None,
    **keywords: Any,
) -> Comparison:
    """Score several models on the same data, with bootstrap intervals, as `factzoo compare` does.

    Args:
        models: Names that `zoo.load` takes. The first is the baseline.
        input: A file of labelled rows. None: the family's test sets.
        output: A file for the scores: .json, which has the settings too, or .jsonl, .csv or .tsv.
        entities: The entity tags of a relation file, if they are not beside it.
        settings: In place of `./var.py`. Keywords override either.

    Example:
        print(zoo.compare(["cbow", "esim"], "pairs.csv").to_text())
    """
    settings = call_settings(keywords, settings)
    if isinstance(models, str | Path) or len(models) < 2:
        raise UserError("Give two or more models to compare. `factzoo test` scores one.")
    input, entities, output = (
        Path(each).expanduser() if each else None for each in (input, entities, output)
    )
    if input:
        require_file(input)
    found = [find_model(model, settings) for model in models]  # So that a mistyped name costs no scoring.
    names = _distinct_names(models, settings)
    sets: dict[str, dict[str, ScoredSet]] = {}
    for name, model in zip(names, models, strict=True):
        predictor = open_for_use(model, settings, exact=True, testing=True)
        if output:
            companions = dispatch.model_files(predictor, entities).companions(input) if input else []
            check_results_output(output, settings, [input, *companions], RECORD_KINDS)
        log.info("Scoring %s.", name)
        for report in evaluate(predictor, input, entities=entities, settings=settings):
            if report.scored:
                sets.setdefault(report.scored.name, {})[name] = report.scored
    if all(len(scored) == 1 for scored in sets.values()):
        log.warning("These models have no test set in common. Give --input a file that all can read.")
    comparison = Comparison(
        names,
        differing_settings(
            {name: each for name, each in zip(names, found, strict=True) if isinstance(each, SavedModel)}
        ),
        [score for scored in sets.values() for score in bootstrap_scores(scored)],
        {
            test_set: {
                name: (len(each.rows), int(sampling_units(each.rows).max()) + 1)
                for name, each in scored.items()
            }
            for test_set, scored in sets.items()
        },
    )
    if output:
        _write(output, comparison)
    return comparison


def bootstrap_scores(by_model: Mapping[str, ScoredSet]) -> list[Score]:
    """Each model's figures on one test set, and their differences from the first model's."""
    seeds: dict[tuple[Any, ...], int] = {}
    baselines: dict[str, tuple[str, int, float, np.ndarray]] = {}
    scores = []
    for model, scored in by_model.items():
        # The same rows get the same seed, and so the same resamples.
        seed = seeds.setdefault(tuple((row.id, row.group, row.gold) for row in scored.rows), len(seeds))
        values = scored.weighted_figures(np.ones(len(scored.rows)))
        for figure, samples in resampled_figures(scored, seed).items():
            first, first_seed, first_value, first_samples = baselines.setdefault(
                figure, (model, seed, values[figure], samples)
            )
            difference = (
                None if first == model else Estimate.of(values[figure] - first_value, samples - first_samples)
            )
            estimate, against = Estimate.of(values[figure], samples), first if difference else None
            scores.append(
                Score(
                    scored.name,
                    figure,
                    model,
                    estimate,
                    difference,
                    against,
                    bool(against) and seed == first_seed,
                )
            )
    return scores


def differing_settings(saved: Mapping[str, SavedModel]) -> dict[str, dict[str, Any]]:
    """Also the training files that have one name and different contents, by the start of their checksums."""
    table: dict[str, dict[str, Any]] = {}
    for model, each in saved.items():
        data = {f"SHA-256 of {name}": digest[:8] for name, digest in each.manifest.data.items()}
        for name, value in (each.manifest.settings | data).items():
            if name not in (*FOLDERS, "MODEL_NAME"):
                table.setdefault(name, {})[model] = value

    def differs(name: str, values: dict[str, Any]) -> bool:
        written = set(map(literal, values.values()))
        if name in FIELDS and (
            len(values) < len(saved) or len(saved) == 1
        ):  # Another family's, or a newer one.
            written.add(literal(FIELDS[name].default))
        return len(written) > 1

    return {name: values for name, values in table.items() if differs(name, values)}


def _distinct_names(models: Sequence[str | Path], settings: Settings) -> tuple[str, ...]:
    names = [shown_name(model, settings) for model in models]
    names = [
        name if names.count(name) == 1 else str(model) for name, model in zip(names, models, strict=True)
    ]
    if twice := [name for name in names if names.count(name) > 1]:
        raise UserError(f"{twice[0]} is named twice.")
    return tuple(names)


def _write(output: Path, comparison: Comparison) -> None:
    records = [score.to_record() for score in comparison.scores]
    if output.suffix.lower() == ".json":
        write_json(output, {"models": comparison.models, "settings": comparison.settings, "scores": records})
    else:
        write_records(output, records)
    log.info("Wrote %s.", output)


def _size(size: tuple[int, int] | None) -> str:
    if size is None:
        return ABSENT
    rows, units = size
    return f"{rows:,} rows" + (f", {units:,} groups" if units < rows else "")


def _interval(estimate: Estimate, sign: str) -> str:
    return "{:{sign}.2f} [{:{sign}.2f}, {:{sign}.2f}]".format(*(100 * each for each in estimate), sign=sign)


def _difference(score: Score) -> str:
    if not (difference := score.difference):
        return ""
    mark = " *" if difference.low > 0 or difference.high < 0 else ""
    return f"{_interval(difference, '+')}{mark}{'' if score.paired else ' (unpaired)'}"
