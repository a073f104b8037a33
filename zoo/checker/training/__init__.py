"""Training with the checker's own steps, which the families below it cannot import."""

from zoo.checker.training.verifier import train_verifier
from zoo.families import dispatch
from zoo.settings import Settings


def train(settings: Settings, overwrite: bool = False) -> None:
    """Train a model of any family. A FEVER verifier learns from the passages that the checker gives it."""
    dispatch.train(settings, overwrite, train_verifier)
