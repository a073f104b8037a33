"""Opening a model of any family by its name."""

from collections.abc import Sequence
from pathlib import Path

from zoo.data.labels import translate
from zoo.families import dispatch
from zoo.inference.loading import find_model, open_found
from zoo.inference.predictor import Predictor
from zoo.inference.provided import provided
from zoo.saving.checkpoint import Checkpoint
from zoo.settings import Settings
from zoo.settings.effect import CHECKING, TAGGING, TESTING, VERIFIER_TESTING, refuse_unused


def open_model(name: str | Path | None, settings: Settings, exact: bool = False) -> Predictor:
    """The predictor for a name that `find_model` knows. With `exact`, a transformer runs in float32."""
    return provided(name) or open_found(find_model(name, settings), settings, exact, dispatch.load)


def open_for_use(
    name: str | Path | None, settings: Settings, exact: bool, testing: bool = False
) -> Predictor:
    """`open_model` for a command that does nothing else, so that any other setting would be in vain."""
    predictor = open_model(name, settings, exact)
    used = set(TAGGING if predictor.family == "lorem" else ())
    source, labels = getattr(predictor, "source", None), settings.common.CHECKPOINT_LABELS
    if isinstance(source, Checkpoint) and (source.has_unnamed_classes or _are_same(labels, source.labels)):
        used.add("CHECKPOINT_LABELS")
    if testing:
        used |= read_in_testing(predictor)
    refuse_unused(settings, used, predictor.trained_with)
    return predictor


def read_in_testing(predictor: Predictor) -> set[str]:
    # Given claims, an NLI model is scored as a verifier.
    return TESTING[predictor.family] | (CHECKING | VERIFIER_TESTING if predictor.family == "nli" else set())


def _are_same(given: Sequence[str] | None, labels: Sequence[str]) -> bool:
    return given is None or [translate(label, labels) for label in given] == list(labels)
