"""Opening a visitor's files in a child process, with a limit on its time and memory.

A small PDF or workbook can take any amount of either to read.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

from zoo.errors import UserError
from zoo.text.sentences import tidy
from zoo.web.limits import LIMITS

READER_BYTES = 2 << 30


def run_isolated(module: str, files: Sequence[tuple[str, BinaryIO] | Path], **arguments: Any) -> Any:
    """What the job of `module` returns for these files' paths. The module's main block calls `run_job`.

    An upload is given as (suffix, content), and is on disk only while the job runs.
    """
    with tempfile.TemporaryDirectory(prefix="factzoo-upload-") as folder:
        paths = [
            each if isinstance(each, Path) else _stored(Path(folder, f"{number}{each[0]}"), each[1])
            for number, each in enumerate(files)
        ]
        result = Path(folder, "result")
        try:
            subprocess.run(
                [sys.executable, "-m", module, result],
                cwd=Path(__file__).parents[2],  # -m imports from here, so not the user's folder.
                input=json.dumps([list(map(str, paths)), arguments]).encode(),
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # Each thread would reserve memory.
                stderr=subprocess.DEVNULL,
                timeout=LIMITS.reading_seconds,
                check=True,
            )
        except subprocess.SubprocessError:
            raise UserError(
                f"The files could not be read within {LIMITS.reading_seconds} seconds and "
                f"{READER_BYTES >> 30} GB of memory. The command line has no such limit."
            ) from None
        answer = json.loads(result.read_bytes())
    if "error" in answer:
        raise UserError(answer["error"])
    return answer["value"]


def run_job(job: Callable[..., Any]) -> None:
    """The child's side: calls `job(paths, **arguments)`, whose result must be JSON."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (READER_BYTES, READER_BYTES))
    paths, arguments = json.load(sys.stdin.buffer)
    try:
        answer = {"value": job(list(map(Path, paths)), **arguments)}
    except UserError as error:
        answer = {"error": tidy(str(error))}
    Path(sys.argv[1]).write_text(json.dumps(answer), encoding="ascii")


def _stored(path: Path, content: BinaryIO) -> Path:
    with path.open("wb") as stream:
        shutil.copyfileobj(content, stream)
    return path
