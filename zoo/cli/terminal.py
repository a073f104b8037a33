"""Printing. Results go to standard output and all else to standard error, always as plain text."""

import logging
import re
import sys
from typing import NoReturn

import typer

# Escape codes and direction overrides in a user's text could repaint or reorder what the terminal shows.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    return _CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def show(text: str = "") -> None:
    typer.echo(plain(text))


def exit_with_error(message: str) -> NoReturn:
    typer.echo(f"Error: {plain(message)}", err=True)
    sys.exit(1)


class StderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time, because a progress bar swaps the stream to print above itself.
        print(plain(record.getMessage()), file=sys.stderr, flush=True)
