"""Fitting a calibration to a file of labelled answers or claims."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from zoo.checker.fact_checker import FactChecker
from zoo.checker.inputs import Input
from zoo.checker.running import apart_from
from zoo.data.writers import check_output
from zoo.settings import Settings


def calibrate_into_file(
    given: Input, output: Path, settings: Settings, corpus: Sequence[Path] = (), exact: bool = False
) -> None:
    """The file is checked whole before any model is run, and is no evidence for its own rows."""
    check_output(output, [given.path, *corpus], [".json"])
    given.count(bool(corpus))
    checker = FactChecker(
        given.corpus(corpus), exact=exact, settings=settings.replace(VERIFY_CALIBRATION=None)
    )
    checker.index.check_output(output)
    checker = apart_from(checker, given.path)
    given.check_lengths(checker)
    checker.calibrate(list[Any](given.items())).save(output)
