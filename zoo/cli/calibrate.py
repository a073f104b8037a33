"""`factzoo calibrate`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from zoo.cli.options import Assignments, Exact, SettingsFile, read_settings
from zoo.cli.verify import Corpus, Language
from zoo.errors import UserError
from zoo.progress import log


def calibrate(
    output: Annotated[Path, Option(metavar="FILE", help="The .json file to write.")],
    answers: Annotated[Path | None, Option(metavar="FILE", help="Answers with labels.")] = None,
    input: Annotated[Path | None, Option(metavar="FILE", help="Claims with labels.")] = None,
    corpus: Corpus = None,
    language: Language = None,
    exact: Exact = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Fit the checker to your own labelled answers or claims."""
    settings = read_settings(file, assignments, VERIFY_LANGUAGE=language)
    from zoo.checker.calibrating import calibrate_into_file
    from zoo.checker.inputs import Input

    if bool(answers) == bool(input):
        raise UserError("Give either --answers FILE or --input FILE.")
    given = Input.of_rows(input) if input else Input("answers", answers)
    calibrate_into_file(given, output, settings, corpus or (), exact)
    log.info("To use it, set VERIFY_CALIBRATION to %s.", output)
