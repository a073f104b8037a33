"""The table of commands, and how a command ends."""

import io
import logging
import os
import re
import sys
from collections.abc import Callable

import typer

from zoo.cli import (
    autotags,
    bulk,
    calibrate,
    download,
    export,
    index,
    init,
    mcp,
    models,
    nli,
    nli_fever,
    ranker_set,
    run,
    score,
    serve,
    show,
    stats,
    sweep,
    test,
    test_fnc,
    train,
    vectors,
    verify,
)
from zoo.cli.terminal import StderrHandler, exit_with_error
from zoo.errors import UserError, is_full_disk, is_out_of_memory
from zoo.progress import log

Command = Callable[..., None] | typer.Typer

COMMANDS: dict[str, Command] = {
    "verify": verify.verify,
    "train": train.train,
    "prepare": train.prepare,
    "test": test.test,
    "test-fnc": test_fnc.test_fnc,
    "compare": test.compare,
    "sweep": sweep.sweep,
    "run": run.run,
    "bulk": bulk.commands,
    "score": score.score,
    "calibrate": calibrate.calibrate,
    "nli-fever": nli_fever.commands,
    "ranker-set": ranker_set.ranker_set,
    "stats": stats.stats,
    "show": show.show,
    "index": index.index,
    "vectors": vectors.vectors,
    "autotags": autotags.autotags,
    "serve": serve.serve,
    "mcp": mcp.mcp,
    "export": export.export,
    "models": models.models,
    "download": download.download,
    "init": init.init,
}
# Root scripts that keep an original's own arguments, and are no command of `factzoo`.
SCRIPTS: dict[str, Command] = {
    "predictions": nli.predictions,
    "train_genre": nli.train_genre,
    "train_mnli": nli.train_mnli,
    "train_snli": nli.train_snli,
    "train_fever": train.train_fever,
    "train_lorem": train.train_lorem,
}
_OUTPUT_FLAGS = ("--output", "-o", "--heat-map")
_UNDECODED = re.compile("[\ud800-\udfff]")


def main(command: str | None = None) -> None:
    """Run `factzoo`, or for a root script one command: a name in either table."""
    app = typer.Typer(
        help="Check text against evidence.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [command] if command else COMMANDS:
        target = (COMMANDS | SCRIPTS)[name]
        if isinstance(target, typer.Typer):
            app.add_typer(target, name=name)
        else:
            app.command(name)(target)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    notices = StderrHandler(logging.INFO)
    log.addHandler(notices)
    log.propagate = False
    try:
        _check_encoding(sys.argv[1:])
        app()
    except UserError as error:
        exit_with_error(str(error))
    except BaseException as error:  # A panic in a Rust library is no Exception.
        if not isinstance(error, SystemExit) and is_out_of_memory(error):
            exit_with_error(
                "There is not enough memory for this. Raise any limit on it (ulimit -v), split the input, "
                "or lower BATCH_SIZE or a vector limit."
            )
        if isinstance(error, OSError):
            exit_with_error(_explain(error))
        raise
    finally:
        log.removeHandler(notices)
        log.propagate = True


def _check_encoding(arguments: list[str]) -> None:
    """Bytes that the locale cannot decode arrive as surrogates, which only a file's name may hold."""
    for before, argument in zip(["", *arguments], arguments, strict=False):
        name, _, value = argument.partition("=")
        is_path = (
            before in _OUTPUT_FLAGS or name in _OUTPUT_FLAGS or any(map(os.path.exists, (argument, value)))
        )
        if _UNDECODED.search(argument) and not is_path:
            shown, encoding = _UNDECODED.sub("?", argument)[:80], sys.getfilesystemencoding().upper()
            raise UserError(
                f'"{shown}" was typed in another encoding than {encoding}. '
                f"Set the terminal to {encoding}, or put the text in a file and give that to --input."
            )


def _explain(error: OSError) -> str:
    if is_full_disk(error):
        return "The disk is full. Nothing earlier was lost: free some space, then run the same command again."
    reason = os.strerror(error.errno) if error.errno else str(error)
    return f"{error.filename}: {reason}." if error.filename else f"{reason}."
