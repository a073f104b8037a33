"""`zoo.sweep`: a model for each combination of some settings, and each seed."""

import gc
import itertools
import math
import re
import statistics
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from zoo.checker import training
from zoo.data.text_files import require_file
from zoo.data.writers import RECORD_KINDS, Record, write_records
from zoo.errors import UserError
from zoo.experiments.evaluation import evaluate
from zoo.experiments.results import check_results_output
from zoo.families.fever.sets.retriever import stage_folder
from zoo.families.loading import open_model
from zoo.files import fingerprint, settled
from zoo.metrics.report import Report, is_detail, text_table
from zoo.progress import log, notices
from zoo.saving.manifest import read_manifest
from zoo.saving.provenance import without_local_paths
from zoo.settings import Settings
from zoo.settings.effect import PLACES, refuse_unused_in_training, without_effect
from zoo.settings.loading import call_settings
from zoo.settings.rendering import literal
from zoo.training.run import AlreadyTrained, OtherRun

MOST_RUNS = 1000
LONGEST_VALUE, LONGEST_NAME = 32, 160


@dataclass(frozen=True)
class Trial:
    """One run of a sweep."""

    name: str
    """Its MODEL_NAME."""
    varied: dict[str, Any]
    """Its values of the varied settings, without the seed and those that have no effect on it."""
    seed: int
    scores: dict[str, float] = field(default_factory=dict)
    error: str | None = None


@dataclass(frozen=True)
class Sweep:
    trials: list[Trial]
    scored_on: str

    @property
    def failed(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.error]

    def to_records(self) -> list[Record]:
        """A row for each run, all with the same columns."""
        varied, figures = self._columns(all_scores=True)
        return [
            {"model": trial.name}
            | {name: trial.varied.get(name) for name in varied}
            | {"SEED": trial.seed}
            | {name: trial.scores.get(name) for name in figures}
            | {"error": trial.error}
            for trial in self.trials
        ]

    def to_text(self, all_scores: bool = False) -> str:
        """A line for each combination, with the mean and standard deviation over its seeds."""
        varied, figures = self._columns(all_scores)
        lines = []
        for values, group in itertools.groupby(self.trials, lambda trial: trial.varied):
            trials = [trial for trial in group if not trial.error]
            spreads = (
                _spread([each.scores[name] for each in trials if name in each.scores]) for name in figures
            )
            cells = (literal(values[name]) if name in values else "-" for name in varied)
            lines.append([*cells, str(len(trials)), *spreads])
        header = [*varied, "seeds", *(textwrap.fill(name, 14, break_long_words=False) for name in figures)]
        title = f"Scores on {self.scored_on}: mean ± standard deviation over the seeds"
        failures = (f"{trial.name} failed: {trial.error}" for trial in self.failed)
        return "\n".join([title, "", text_table(lines, header), *failures])

    def _columns(self, all_scores: bool) -> tuple[list[str], list[str]]:
        varied = dict.fromkeys(name for trial in self.trials for name in trial.varied)
        figures = dict.fromkeys(name for trial in self.trials for name in trial.scores)
        overall = [name for name in figures if all_scores or not is_detail(name)]
        return list(varied), overall or list(figures)


def sweep(
    family: str | None = None,
    vary: Mapping[str, Iterable[Any]] | None = None,
    seeds: Iterable[int] | None = None,
    *,
    test: bool = False,
    input: str | Path | None = None,
    output: str | Path | None = None,
    overwrite: bool = False,
    verbose: bool = True,
    settings: Settings | None = None,
    **keywords: Any,
) -> Sweep:
    """Train every combination of the `vary` values with every seed, as `factzoo sweep` does.

    The same call carries on: it keeps finished models and resumes an interrupted one. A run that fails gets
    an `error`, and the others go on.

    Args:
        family: "stance", "nli", "fever" or "lorem". None: FAMILY.
        vary: For each setting, the values to try.
        seeds: The values of SEED. None: the settings' one.
        test: Give scores on the test sets, in place of those on the validation data.
        input: Give scores on this file of labelled rows.
        output: A file with a row for each run: .json, .jsonl, .csv or .tsv.
        overwrite: Train again the models that were made with other settings or data.
        verbose: Show progress on standard error, unless the program has set up logging itself.
        settings: In place of `./var.py`. Keywords override either.

    Example:
        print(zoo.sweep("nli", {"NLI_MODEL": ["cbow", "esim"]}, seeds=[0, 1, 2], EPOCHS=2).to_text())
    """
    base = call_settings(keywords, settings)
    base = base.replace(FAMILY=family) if family else base
    input, output = (Path(each).expanduser() if each else None for each in (input, output))
    runs = plan_runs(base, vary or {}, seeds)
    if input:
        require_file(input)
    if output:
        for _, own in runs:
            check_results_output(output, own, [input], RECORD_KINDS)
    with notices(verbose):
        trials = []
        for number, (varied, own) in enumerate(runs, 1):
            log.info("Run %d of %d: %s", number, len(runs), own.common.MODEL_NAME)
            trials.append(_trial(varied, own, overwrite, test, input))
            gc.collect()  # A Keras model is full of cycles, and the next run needs its memory.
    result = Sweep(trials, input.name if input else "the test sets" if test else "the validation data")
    if len(result.failed) == len(trials):
        raise UserError(f"Every run failed. The first: {trials[0].error}")
    if output:
        write_records(output, result.to_records())
        log.info("Wrote %s.", output)
    return result


def plan_runs(
    base: Settings, vary: Mapping[str, Iterable[Any]], seeds: Iterable[int] | None
) -> list[tuple[dict[str, Any], Settings]]:
    """Each run's varied values and settings, all checked. A value that a run would not read adds no run."""
    grid = {name.upper(): _listed(name, values) for name, values in vary.items()}
    if fixed := sorted(grid.keys() & PLACES):
        raise UserError(f"A sweep cannot vary {fixed[0]}. Run one sweep for each value.")
    if seeds is not None and "SEED" in grid:
        raise UserError("Give the seeds once: as --seeds, or as a varied SEED.")
    if not grid and seeds is None:
        raise UserError("Say what to sweep over: --vary NAME=A,B or --seeds 0,1,2.")
    all_seeds = _listed("SEED", grid.pop("SEED", [base.common.SEED]) if seeds is None else seeds)
    if (count := math.prod(map(len, grid.values())) * len(all_seeds)) > MOST_RUNS:
        raise UserError(f"That is {count:,} runs, and a sweep takes at most {MOST_RUNS:,}.")
    combinations = [
        base.overridden(dict(zip(grid, values, strict=True)), "--vary")
        for values in itertools.product(*grid.values())
    ]
    unread = [without_effect(each) for each in combinations]
    never_read = set.intersection(*unread)  # These stay, and so are refused as in any training.
    runs: dict[str, tuple[dict[str, Any], Settings]] = {}
    for combination, names in zip(combinations, unread, strict=True):
        own = combination.without(names - never_read)
        refuse_unused_in_training(own)
        values = own.values()
        varied = {name: values[name] for name in grid if name not in names}
        for seed in all_seeds:
            seeded = own.overridden({"SEED": seed}, "--seeds")
            name = _run_name(base.common.model_folder.name, varied, seeded.common.SEED)
            runs[name] = varied, seeded.replace(MODEL_NAME=name)
    return list(runs.values())


def _trial(
    varied: dict[str, Any], settings: Settings, overwrite: bool, test: bool, input: Path | None
) -> Trial:
    name, seed = settings.common.model_folder.name, settings.common.SEED
    try:
        _train(settings, overwrite)
        return Trial(name, varied, seed, _scores(settings, test, input))
    except OtherRun:
        raise
    except UserError as error:
        log.warning("%s failed: %s", name, error)
        return Trial(name, varied, seed, error=str(error))


def _listed(name: str, values: Iterable[Any]) -> list[Any]:
    listed = [] if isinstance(values, str) or not isinstance(values, Iterable) else list(values)
    if not listed:
        raise UserError(f"Give {name} a list of values to try.")
    return listed


def _run_name(base: str, varied: Mapping[str, Any], seed: int) -> str:
    """A plain folder name that the values decide, so that adding values to a sweep renames nothing."""
    parts = []
    for name, value in sorted(varied.items()):
        text = value if isinstance(value, str) else literal(value)
        if len(text) > LONGEST_VALUE or not re.fullmatch(r"[\w.+-]+", text, re.ASCII):
            # The name goes into model cards and reports, so it holds no folder of this machine.
            public = literal(without_local_paths(value, Path()))
            plain = re.sub(r"[^\w.]+", "_", public, flags=re.ASCII)[-LONGEST_VALUE:].strip("_")
            text = f"{plain}_{fingerprint(value)[:6]}"
        parts.append(f"{name.lower()}={text}")
    name = "-".join([base, *parts])
    return f"{name if len(name) <= LONGEST_NAME else f'{base}-{fingerprint(varied)[:12]}'}-seed={seed}"


def _train(settings: Settings, overwrite: bool) -> None:
    if settings.common.FAMILY == "fever":  # It keeps its finished stages by itself.
        training.train(settings, overwrite)
        return
    try:
        training.train(settings, False)
    except AlreadyTrained:
        log.info("It is already trained with these settings and data, so it is kept.")
    except OtherRun:
        if not overwrite:
            raise
        training.train(settings, True)


def _scores(settings: Settings, test: bool, input: Path | None) -> dict[str, float]:
    base = settings.common.model_folder
    folders = {"": base}
    if settings.common.FAMILY == "fever":
        folders = {stage: stage_folder(base, stage) for stage in settings.fever.FEVER_STAGES}
    scores: dict[str, float] = {}
    for stage, folder in folders.items():
        figures = read_manifest(settled(folder)).metrics
        if test or input:
            reports = evaluate(open_model(folder, settings, exact=True), input, settings=settings)
            figures = _named_figures(reports)
        scores |= {f"{stage} {name}".strip(): value for name, value in figures.items()}
    return scores


def _named_figures(reports: Sequence[Report]) -> dict[str, float]:
    sets = [report.scored for report in reports if report.scored]
    return {
        f"{scored.name}: {name}" if len(sets) > 1 else name: value
        for scored in sets
        for name, value in scored.weighted_figures(np.ones(len(scored.rows))).items()
    }


def _spread(values: Sequence[float]) -> str:
    if not values:
        return "-"
    deviation = f" ± {100 * statistics.stdev(values):.2f}" if len(values) > 1 else ""
    return f"{100 * statistics.fmean(values):.2f}{deviation}"
