"""The four-label FNC-1 test: the official score, and a file for the official scorer."""

import csv
from collections.abc import Sequence
from pathlib import Path

from zoo.data.labels import STANCE_LABELS
from zoo.data.pairs import BODY_ID, STATEMENT, read_pairs
from zoo.data.tables import read_rows
from zoo.data.writers import check_output, spreadsheet_text
from zoo.errors import UserError
from zoo.families.stance.evaluate import TEST_SETS, report_of
from zoo.families.stance.plan import reused_stages
from zoo.families.stance.predict import StanceClassifier, load
from zoo.families.stance.stages import RELATEDNESS, STANCE
from zoo.files import writing_text
from zoo.inference.loading import find_model
from zoo.metrics.report import Report
from zoo.progress import log
from zoo.saving.saved_model import SavedModel
from zoo.settings import Settings
from zoo.settings.effect import TESTING, refuse_unused


def run_fnc_test(settings: Settings, model: str | None, output: Path | None) -> Report | None:
    """Write the submission. There is a report unless the test rows have no labels."""
    stance, find = settings.stance, settings.common.data_path
    predictor = _four_label_model(settings, model).at_training_length()
    joining = () if model else ("RELATED_UNRELATED_MODEL_PATH", "THREE_LABEL_MODEL_PATH")
    refuse_unused(settings, {*TESTING["stance"], *joining}, predictor.stage.saved.manifest.settings)
    gold, bodies = find(stance.FNC_TEST_STANCES, "fnc1"), find(stance.FNC_TEST_BODIES, "fnc1")
    template = find(stance.UNLABELED_CSV, "fnc1") if stance.UNLABELED_CSV else gold
    folder = predictor.stage.saved.folder.absolute()
    output = output or Path(stance.TEST_RESULTS_CSV or f"{folder}_submission.csv").expanduser()
    check_output(output, [gold, bodies, template], [".csv"])
    pairs = list(read_pairs(gold, STANCE_LABELS, bodies))
    asked = pairs if template == gold else list(read_pairs(template, None, bodies))
    if not asked:
        raise UserError(f"{template} has no rows.")
    distinct = list(dict.fromkeys((pair.statement, pair.evidence) for pair in (*pairs, *asked)))
    answers = dict(zip(distinct, predictor.predict(distinct), strict=True))
    _write_submission(output, template, [answers[pair.statement, pair.evidence].label for pair in asked])
    log.info("Wrote the submission to %s.", output)
    labelled = [pair for pair in pairs if pair.label]
    if len(labelled) < len(pairs):
        log.warning("%s: %d of %d rows have no label to score.", gold, len(pairs) - len(labelled), len(pairs))
    if not labelled:
        return None
    predicted = [answers[pair.statement, pair.evidence] for pair in labelled]
    return report_of(predictor, labelled, predicted, TEST_SETS["FNC"], is_fnc=True)


def _four_label_model(settings: Settings, model: str | None) -> StanceClassifier:
    """The model named. With none, the two that the settings join; failing that, MODEL_NAME."""
    if model is None and len(stages := reused_stages(settings)) == 2:
        return StanceClassifier(stages[STANCE], stages[RELATEDNESS])
    saved = find_model(model, settings)
    if not isinstance(saved, SavedModel) or saved.manifest.family != "stance":
        raise UserError(f"{model or settings.common.model_folder} is not a stance model. Use `factzoo test`.")
    predictor = load(saved, exact=True)
    if "unrelated" not in predictor.labels or not set(predictor.labels) <= set(STANCE_LABELS):
        raise UserError(
            f"{saved.folder} answers only {', '.join(predictor.labels)}. Use test_model.py, or join "
            "two stages: set RELATED_UNRELATED_MODEL_PATH and THREE_LABEL_MODEL_PATH, and give no --model."
        )
    return predictor


def _write_submission(path: Path, template: Path, stances: Sequence[str]) -> None:
    """The official scorer knows no byte-order mark, and compares headlines exactly.

    None of the official headlines starts like a formula, so guarding against those changes none.
    """
    with writing_text(path) as stream:
        writer = csv.writer(stream)
        writer.writerow(["Headline", "Body ID", "Stance"])
        for row, stance in zip(read_rows(template, [STATEMENT]), stances, strict=True):
            writer.writerow(
                [spreadsheet_text(row.text(*STATEMENT)), spreadsheet_text(row.text(*BODY_ID)), stance]
            )
