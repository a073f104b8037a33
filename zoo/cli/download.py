"""`factzoo download`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from zoo.cli.options import Assignments, SettingsFile, read_settings
from zoo.cli.terminal import show
from zoo.progress import log


def download(
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]...", help="The data sets. Without any, list them.")
    ] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace files that differ from the official ones.")
    ] = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Fetch data sets and word vectors from their makers into DATA_DIR."""
    data_folder = Path(read_settings(file, assignments).common.DATA_DIR).expanduser()
    from zoo.data.datasets import DATASETS
    from zoo.data.downloading import dataset_name, download_dataset
    from zoo.metrics.report import table

    if not names:
        rows = [(name, each.megabytes, each.contents, each.terms) for name, each in DATASETS.items()]
        show(table(rows, ("Name", "MB", "Contents", "Terms")))
        return
    for name in dict.fromkeys(map(dataset_name, names)):
        dataset = DATASETS[name]
        log.info("%s (%d MB; %s).", dataset.contents, dataset.megabytes, dataset.terms)
        written = download_dataset(name, data_folder, overwrite)
        outcome = f"wrote {len(written)} file{'s' * (len(written) != 1)}" if written else "already complete"
        show(f"{name}: {outcome} in {data_folder / dataset.folder}.")
