"""Which output each input gets, and whether an earlier run has finished it."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from zoo.data.writers import check_output
from zoo.errors import UserError
from zoo.files import beside, checksum, fingerprint, replacing_file
from zoo.inference.bulk.jobs import OpenJob

UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Assignment:
    """A hidden receipt beside the output says what it was made from, and that nobody has changed it since."""

    input: Path
    output: Path
    key: str

    def is_finished(self) -> bool:
        return self.output.is_file() and self._receipt() == [self.key, checksum(self.output)]

    def is_safe_to_write(self) -> bool:
        return not self.output.exists() or self._receipt()[-1:] in ([UNFINISHED], [checksum(self.output)])

    def note(self, finished: bool) -> None:
        with replacing_file(beside(self.output, "receipt")) as draft:
            draft.write_text(f"{self.key} {checksum(self.output) if finished else UNFINISHED}\n", "ascii")

    def _receipt(self) -> list[str]:
        path = beside(self.output, "receipt")
        return path.read_text("ascii", "replace").split() if path.is_file() else []


def input_key(job: OpenJob, path: Path) -> str:
    """Changes whenever the answers to this file could."""
    return fingerprint(job.fingerprint, [checksum(each) for each in (path, *job.companions(path))])


def assign(
    job: OpenJob, files: Iterable[Path], folder: Path, suffix: str, overwrite: bool
) -> list[Assignment]:
    """An output keeps its input's name, and its place below the folder that all the inputs share."""
    inputs = _without_companions(job, list({_absolute(path): path for path in files}.values()))
    shared = os.path.commonpath([_absolute(path).parent for path in inputs])
    read = {each.resolve() for path in inputs for each in (path, *job.companions(path))}
    assignments: dict[str, Assignment] = {}
    for path in inputs:
        output = folder / _absolute(path).relative_to(shared).with_suffix(suffix)
        # Some disks do not tell letter cases apart.
        if twin := assignments.get(str(output).casefold()):
            raise UserError(f"{twin.input} and {path} would both be written to {output}. Rename one of them.")
        check_output(output, read & {output.resolve()}, job.kinds)
        job.check_output(output)
        assignment = assignments[str(output).casefold()] = Assignment(path, output, input_key(job, path))
        if not overwrite and not assignment.is_safe_to_write():
            raise UserError(
                f"{output} was not written by this command, or has been changed since. "
                "Choose another --output, or add --overwrite."
            )
    return list(assignments.values())


def _without_companions(job: OpenJob, files: Sequence[Path]) -> list[Path]:
    """A pattern such as `*.csv` also catches the files of bodies or entities that go with the others."""
    companions: set[Path] = set()
    for path in files:
        try:
            companions.update(map(_absolute, job.companions(path)))
        except UserError:
            continue  # If it is no other file's companion, it is read later and refused then.
    return [path for path in files if _absolute(path) not in companions] or list(files)


def _absolute(path: Path) -> Path:
    # A link keeps its own name, as that is the name that the user knows.
    return path.parent.resolve() / path.name
