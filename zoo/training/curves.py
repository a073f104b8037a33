"""The pictures and logs that a run leaves beside its model."""

import json
from pathlib import Path

from matplotlib.figure import Figure
from tensorboard.summary import Writer

from zoo.metrics.classification import Confusion

History = list[dict[str, float]]


def write_curves(folder: Path, histories: dict[str, History]) -> None:
    """Each stage's history as JSON, as TensorBoard logs, and as a picture."""
    if not histories:
        return
    (folder / "history.json").write_text(json.dumps(histories, indent=1), encoding="utf-8")
    figure = Figure(figsize=(11, 3.5 * len(histories)))
    rows = figure.subplots(len(histories), 2, squeeze=False)
    for (stage, history), (losses, scores) in zip(histories.items(), rows, strict=True):
        writer = Writer(str(folder / "tensorboard" / stage))
        for name in sorted({name for entry in history for name in entry} - {"epoch", "step"}):
            points = [(int(entry["step"]), entry[name]) for entry in history if name in entry]
            axes = losses if name.endswith("loss") else scores
            axes.plot(*zip(*points, strict=True), marker=".", label=name)
            axes.set(title=stage, xlabel="step")
            axes.legend()
            for step, value in points:
                writer.add_scalar(name, value, step)
        writer.close()
    figure.subplots_adjust(hspace=0.4, bottom=0.14)
    figure.savefig(folder / "learning_curves.png", dpi=90)


def draw_confusion(path: Path, confusion: Confusion) -> None:
    """Counts, shaded by their share of each gold label."""
    figure = Figure(figsize=(5.5, 4.5), layout="constrained")
    axes = figure.subplots()
    shares = confusion.counts / confusion.counts.sum(axis=1, keepdims=True).clip(min=1)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    positions = range(len(confusion.labels))
    for row in positions:
        for column in positions:
            colour = "white" if shares[row, column] > 0.5 else "black"
            axes.text(column, row, confusion.counts[row, column], ha="center", va="center", color=colour)
    axes.set(xlabel="predicted", ylabel="gold", title="Validation")
    axes.set_xticks(positions, confusion.labels)
    axes.set_yticks(positions, confusion.labels)
    figure.savefig(path, dpi=90)
