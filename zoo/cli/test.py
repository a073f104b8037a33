"""`factzoo test`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from zoo.cli.options import Assignments, Entities, Model, Sample, SettingsFile, gather_settings
from zoo.cli.terminal import show


def test(
    model: Model = None,
    input: Annotated[
        Path | None, Option(metavar="FILE", help="Labelled rows. Default: its test set.")
    ] = None,
    entities: Entities = None,
    sample: Sample = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Score a model of any family, in float32."""
    settings = gather_settings(file, assignments, sample)
    from zoo.data.text_files import require_file
    from zoo.families import dispatch
    from zoo.families.loading import open_for_use

    if input:
        require_file(input)
    reports = dispatch.evaluate(
        open_for_use(model, settings, exact=True, testing=True), settings, input, entities
    )
    show("\n\n".join(report.to_text() for report in reports))
