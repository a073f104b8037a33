"""`factzoo models`."""

from collections.abc import Mapping
from typing import Annotated

from typer import Option

from zoo.cli.options import Assignments, SettingsFile, read_settings
from zoo.cli.terminal import show

SCORES_SHOWN = 4


def models(
    all_scores: Annotated[bool, Option("--all-scores", help=f"Not only the first {SCORES_SHOWN}.")] = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """List the presets and your saved models, with their family, size and scores."""
    save_folder = read_settings(file, assignments).common.save_folder
    from zoo.inference.listing import saved_models
    from zoo.inference.presets import PRESETS
    from zoo.metrics.report import is_detail, text_table

    def scores(figures: Mapping[str, float]) -> str:
        names = sorted(figures, key=is_detail)
        lines = [f"{name.replace('_', ' ')} {100 * figures[name]:.1f}%" for name in names]
        if not all_scores and len(lines) > SCORES_SHOWN:
            lines[SCORES_SHOWN:] = [f"({len(lines) - SCORES_SHOWN} more with --all-scores)"]
        return "\n".join(lines) or "-"

    presets = [
        (
            name,
            each.family,
            f"{each.million_parameters}M",
            f"{each.purpose}\n{each.hub_id}@{each.revision[:7]}",
            scores(each.scores),
        )
        for name, each in PRESETS.items()
    ]
    show("Presets, downloaded on first use:\n")
    show(text_table(presets, ("Name", "Family", "Parameters", "Model", "Scores that its makers report")))
    show("\nTrained partly on data that was released for non-commercial use only:")
    for name, each in PRESETS.items():
        if each.non_commercial_data:
            show(f"  {name}: {each.non_commercial_data}")
    others = [name for name, each in PRESETS.items() if not each.non_commercial_data]
    show(f"The model cards of {' and '.join(others)} name neither. Either can be VERIFY_VERIFIER.")
    saved = [
        (
            each.folder.name,
            each.manifest.family,
            f"{each.size / 10**6:,.1f} MB" if each.size >= 10**6 else f"{each.size / 10**3:.0f} kB",
            each.architectures,
            scores(each.manifest.metrics),
        )
        for each in saved_models(save_folder)
    ]
    if saved:
        show(f"\nSaved in {save_folder}:\n")
        show(text_table(saved, ("Name", "Family", "Size", "Model", "Scores on its validation data")))
    else:
        show(f"\nNo models are saved in {save_folder}. `factzoo train` writes them there.")
