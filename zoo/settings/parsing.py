"""Reading values from a settings file and from `--set`. Nothing is ever executed."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from zoo import limits
from zoo.errors import UserError

_NOT_A_LITERAL = (ValueError, TypeError, SyntaxError, RecursionError, MemoryError)


Source = Literal["shared", "recipe", "record", "command", "flag"]
"""`./var.py`; another file; a saved model's copy; `--set` or a keyword; the program, or a command's flag."""


@dataclass(frozen=True)
class Given:
    value: Any
    where: str
    source: Source = "command"
    only_for: str | None = None
    """The family that a file's EPOCHS, BATCH_SIZE or LEARNING_RATE is meant for. None: any."""

    @property
    def at(self) -> str:
        """To begin a message with."""
        return f"{self.where}: " if self.where else ""


def parse_file(path: Path, source: Source) -> dict[str, Given]:
    """The `NAME = constant` lines of a file."""
    if not path.is_file():
        raise UserError(f"{path}: no such settings file.")
    if path.stat().st_size > limits.SETTINGS_BYTES:
        raise UserError(f"{path} is over {limits.SETTINGS_BYTES:,} bytes, too large for a settings file.")
    content = path.read_bytes()
    try:
        statements = ast.parse(content).body
    except _NOT_A_LITERAL as error:
        problem = getattr(error, "msg", "not readable as UTF-8 text")
        hint = " Write Windows paths with forward slashes." if "escape" in problem else ""
        raise UserError(f"{path}:{getattr(error, 'lineno', None) or 1}: {problem}.{hint}") from None
    values: dict[str, Given] = {}
    for statement in statements:
        where = f"{path}:{statement.lineno}"
        match statement:
            case ast.Expr(value=ast.Constant(value=str())):
                continue
            case ast.Assign(targets=[ast.Name(id=name)], value=node):
                entry = Given(_constant(node, name, where), where, source)
                if (first := values.setdefault(name.upper(), entry)).value != entry.value:
                    raise UserError(
                        f"{where}: {name} is already set at {first.where}. Keep one of the lines."
                    )
            case _:
                raise UserError(f"{where}: a settings file is read, not run. Write only NAME = value lines.")
    return values


def _constant(node: ast.expr, name: str, where: str) -> Any:
    try:
        value = ast.literal_eval(node)
    except _NOT_A_LITERAL:
        raise UserError(
            f"{where}: {name} must be a plain value: a number, text in quotes, True, False, None or a list."
        ) from None
    if isinstance(value, str) and any(character < " " for character in value):
        raise UserError(f"{where}: a backslash in {name} made a control character. Use forward slashes.")
    return value


def parse_assignment(text: str) -> tuple[str, Given]:
    """One `NAME=VALUE`. A bare value stays text, and validation gives it the setting's type."""
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise UserError(f"--set {text}: write it as NAME=VALUE.")
    if value != "None" and not value.startswith(tuple("[({'\"")):
        return name, Given(value, "--set")
    try:
        return name, Given(ast.literal_eval(value), "--set")
    except _NOT_A_LITERAL:
        raise UserError(f"--set {text}: the value cannot be read. Write a list as a,b,c.") from None


def parse_choices(texts: Iterable[str]) -> dict[str, list[Any]]:
    """Each `NAME=A,B`. Values that are lists or hold commas are written as one list: `NAME=[[2,3],[3,4]]`."""
    choices: dict[str, list[Any]] = {}
    for text in texts:
        name, _, values = (part.strip() for part in text.partition("="))
        if name.upper() in choices:
            raise UserError(f"{name} is varied twice. Give all its values at once.")
        if not values.strip(","):
            raise UserError(f"--vary {text}: write it as NAME=A,B.")
        if values.startswith(tuple("[({'\"")):
            try:
                listed = ast.literal_eval(values)
            except _NOT_A_LITERAL:
                raise UserError(f"--vary {text}: the values cannot be read. Write them as A,B.") from None
            choices[name.upper()] = list(listed) if isinstance(listed, list | tuple) else [listed]
        else:
            parts = filter(None, map(str.strip, values.split(",")))
            choices[name.upper()] = [None if part == "None" else part for part in parts]
    return choices
