"""Reading `TF_CONFIG`. TensorFlow answers most mistakes in it with a crash or an endless wait."""

import json
import os
import re
from dataclasses import dataclass
from typing import Any

from zoo.errors import UserError

ROLES = ("chief", "worker")
EXAMPLE = '{"cluster": {"worker": ["host-a:7000", "host-b:7000"]}, "task": {"type": "worker", "index": 0}}'
_ADDRESS = re.compile(r"(?:[\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5})", re.ASCII)


@dataclass(frozen=True)
class Cluster:
    addresses: tuple[str, ...]
    """The chief's comes first."""
    rank: int
    """This process's place among them."""


def read_cluster() -> Cluster | None:
    """None unless `TF_CONFIG` names two or more workers."""
    try:
        config = json.loads(os.environ.get("TF_CONFIG", "").strip() or "{}")
    except ValueError as error:
        raise _bad(f"is not JSON ({error})") from None
    if config == {}:
        return None
    if not isinstance(config, dict) or not all(
        isinstance(config.get(part), dict) for part in ("cluster", "task")
    ):
        raise _bad('needs a "cluster" and a "task"')
    jobs, task = config["cluster"], config["task"]
    addresses = _addresses(jobs)
    role, index = task.get("type"), task.get("index")
    if role not in list(jobs):
        raise _bad(f"gives the task's type as {role!r}, which is not in its cluster")
    if not str(index).isdecimal() or int(index) >= len(jobs[role]):
        raise _bad(
            f"gives the task's index as {index!r}, but lists {len(jobs[role])} as {role}, counted from 0"
        )
    return Cluster(addresses, addresses.index(jobs[role][int(index)])) if len(addresses) > 1 else None


def _addresses(jobs: dict[str, Any]) -> tuple[str, ...]:
    for role, listed in jobs.items():
        if role not in ROLES:
            raise _bad(f'has the job {role!r}, and training uses only "worker" and "chief"')
        if not isinstance(listed, list) or not listed:
            raise _bad(f"must give {role!r} a list of addresses")
        for address in listed:
            match = _ADDRESS.fullmatch(str(address))
            if not match or not 0 < int(match[1]) < 2**16:
                raise _bad(f"has the address {address!r}, which is not HOST:PORT")
    if len(jobs.get("chief", ())) > 1:
        raise _bad("has more than one chief")
    addresses = tuple(address for role in ROLES for address in jobs.get(role, ()))
    if len(set(addresses)) < len(addresses):
        raise _bad("gives two workers the same address")
    return addresses


def _bad(problem: str) -> UserError:
    return UserError(
        f"TF_CONFIG {problem}. Unset it to train on one machine, or write it like this: {EXAMPLE}"
    )
