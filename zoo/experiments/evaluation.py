"""`zoo.evaluate`."""

from pathlib import Path
from typing import Any

from zoo.data.text_files import require_file
from zoo.data.writers import Record, check_output, write_records
from zoo.errors import UserError
from zoo.experiments.results import check_results_output, write_results
from zoo.families import dispatch
from zoo.families.loading import open_for_use, open_model, read_in_testing
from zoo.inference.predictor import Predictor
from zoo.metrics.report import Report
from zoo.settings import Settings, load_settings
from zoo.settings.effect import refuse_unused
from zoo.settings.loading import call_settings


def evaluate(
    model: str | Path | Predictor | None = None,
    input: str | Path | None = None,
    *,
    output: str | Path | None = None,
    entities: str | Path | None = None,
    settings: Settings | None = None,
    **keywords: Any,
) -> list[Report]:
    """Score a model of any family, as `factzoo test` does.

    Args:
        model: A name that `zoo.load` takes, which is run in float32, or a loaded model. None: MODEL_NAME.
        input: A file of labelled rows. None: the family's test sets.
        output: A file for the scores and every row: .html, .json, .jsonl, .csv or .tsv.
        entities: The entity tags of a relation file, if they are not beside it.
        settings: In place of `./var.py`. Keywords override either.

    Returns:
        A report for each test set, with its `figures` and its `rows`, worst errors first.

    Example:
        (report,) = zoo.evaluate("nli-mini", "pairs.csv")
        report.figures["accuracy"], report.rows[0]
    """
    settings = call_settings(keywords, settings)
    input, entities, output = (
        Path(each).expanduser() if each else None for each in (input, entities, output)
    )
    if input:
        require_file(input)
    is_loaded = isinstance(model, Predictor)
    predictor = model if isinstance(model, Predictor) else open_for_use(model, settings, True, testing=True)
    if is_loaded:
        refuse_unused(load_settings().overridden(keywords, ""), read_in_testing(predictor))
    if output:
        companions = dispatch.model_files(predictor, entities).companions(input) if input else []
        check_results_output(output, settings, [input, *companions])
    reports = dispatch.evaluate(predictor, settings, input, entities)
    if output:
        write_results(output, reports, predictor.family if is_loaded else shown_name(model, settings))
    return reports


def evaluate_fnc(model: str | None, output: Path | None, settings: Settings) -> Report | None:
    """What `factzoo test-fnc` does. A .csv `output` is the submission; any other gets the rows."""
    from zoo.families.stance.submission import run_fnc_test

    if not output or output.suffix.lower() == ".csv":
        return run_fnc_test(settings, model, output)
    check_results_output(output, settings)
    if not (report := run_fnc_test(settings, model, None)):
        raise UserError(f"FNC_TEST_STANCES has no labels, so there are no scores to write to {output}.")
    write_results(output, [report], shown_name(model, settings))
    return report


def evaluate_tags(
    input: Path | None, model: str | None, output: Path | None, settings: Settings
) -> list[Record]:
    """What `factzoo autotags` does: a record for each annotation tag, with any `model`'s accuracy on it."""
    from zoo.families.nli.experiments import as_nli_model
    from zoo.families.nli.tag_report import read_tagged, tag_records

    input = input or settings.common.data_path(settings.nli.NLI_MULTINLI_MATCHED, "multinli")
    if output:
        check_output(output, [input])
    corpus = read_tagged(input)
    classifier = as_nli_model(open_model(model, settings, exact=True), model) if model else None
    records = tag_records(corpus, classifier)
    if output:
        write_records(output, records)
    return records


def shown_name(model: Any, settings: Settings) -> str:
    """Reports get passed on, so they name a model without the folder that it is in."""
    path = Path(model).expanduser() if model else settings.common.model_folder
    return path.resolve().name if not model or path.exists() else str(model)
