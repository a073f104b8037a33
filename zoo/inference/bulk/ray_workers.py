"""Ray: starting one that keeps to this machine, or joining a cluster; and mapping chunks over its workers."""

import json
import logging
import os
import secrets
import socket
import sys
import tempfile
import warnings
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

from zoo.errors import UserError
from zoo.inference.bulk.jobs import Job
from zoo.inference.bulk.worker import Worker
from zoo.progress import log

CORES_FOR_A_WORKER = 4
TASK_RETRIES = 3
OBJECT_STORE_BYTES = 500_000_000
# Ray reads these as it is imported.
SWITCHES = {
    # Despite its name it holds on Linux too. Ray then takes loopback as its address and listens there alone,
    # where it would otherwise look for its route to a public name server.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # Under `uv run`, Ray would send the working folder to its workers.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
}


@contextmanager
def connected(address: str | None) -> Iterator[None]:
    """Within this block Ray is running: the cluster at `address`, or else one of this command's own."""
    if "ray" in sys.modules:
        raise UserError("Ray was imported before FactZoo could confine it. Run this in a process of its own.")
    os.environ.update(SWITCHES)
    os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")
    import ray

    quiet = {"logging_level": logging.CRITICAL, "log_to_driver": False}
    with ExitStack() as stack:
        # Ray prints its notices to standard output, which is for results.
        stack.enter_context(mock.patch.object(ray._private.worker, "print_to_stdstream", _notice))
        if address:
            stack.callback(ray.shutdown)
            try:
                ray.init(address, **quiet)
            except (ConnectionError, RuntimeError, ray.exceptions.RayError) as error:
                raise UserError(
                    f"Cannot join the Ray cluster at {address}: {str(error).splitlines()[0]} "
                    "Run this on one of the cluster's machines."
                ) from error
        else:
            # Ray's folder may get copies of answers, so it is private and goes afterwards. It holds sockets,
            # whose paths must be short.
            short = "/tmp" if os.name == "posix" else None
            folder = stack.enter_context(tempfile.TemporaryDirectory(dir=short, ignore_cleanup_errors=True))
            stack.callback(ray.shutdown)
            # Without a secret, any user of this machine could have the workers run code.
            os.environ.update(RAY_AUTH_MODE="token", RAY_AUTH_TOKEN=secrets.token_hex())
            # The API server asks three clouds' metadata addresses where it is, even with the dashboard and
            # usage statistics off. Ray has no option to leave it out, and Ray Data does not need it.
            with mock.patch.object(ray._private.node.Node, "start_api_server"):
                ray.init(
                    "local",
                    resources={"TPU": 0},  # Counting TPUs asks Google's metadata address.
                    include_dashboard=False,
                    object_store_memory=OBJECT_STORE_BYTES,
                    _temp_dir=folder,
                    **quiet,
                )
        yield


def _notice(data: dict[str, Any], ignore_prefix: bool) -> None:
    for line in data["lines"]:
        log.warning("Ray: %s", line.partition(" To troubleshoot")[0].partition(" Error: ")[0])


def check_address(address: str) -> None:
    """Ray would go on trying a wrong one for many minutes."""
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not port.isdecimal() or int(port) >= 2**16:
        raise UserError(f"--address must be the HOST:PORT that `ray start --head` printed, not {address!r}.")
    try:
        socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
    except (OSError, UnicodeError) as error:
        raise UserError(f"No Ray cluster answers at {address}: {error}.") from None


def replies(
    job: Job, chunks: list[dict[str, Any]], workers: int | None
) -> Generator[dict[str, Any], None, None]:
    """The replies, in the order of the chunks. Ray replaces a worker that dies, and repeats its work."""
    import ray
    import ray.data

    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    context.enable_progress_bars = context.print_on_execution_start = False
    context.issue_detectors_config.detectors = []  # They would ask the API server.
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", "`ray_remote_args` is deprecated")  # Retries have no other name.
    resources = ray.cluster_resources()
    cores, gpus = resources.get("CPU", 1), int(resources.get("GPU", 0))
    workers = min(len(chunks), workers or gpus or max(1, int(cores) // CORES_FOR_A_WORKER))
    log.info("Starting %d %s.", workers, "worker" if workers == 1 else "workers")
    answered = ray.data.from_items(chunks, override_num_blocks=len(chunks)).map(
        Worker,
        fn_constructor_args=(job, str(Path.cwd())),
        # A range, so that the run goes on with fewer if a whole machine is lost.
        compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=workers, max_size=workers),
        num_cpus=min(CORES_FOR_A_WORKER, cores // workers) or int(100 * cores / workers) / 100,
        num_gpus=int(gpus >= workers),
        max_task_retries=TASK_RETRIES,
    )
    try:
        for batch in answered.iter_batches(batch_size=None, prefetch_batches=0):
            yield from map(json.loads, batch["reply"])
    except (ray.exceptions.ActorDiedError, ray.exceptions.ActorUnavailableError) as error:
        raise UserError(
            "Workers keep dying or cannot start. If memory is short, give fewer --workers; on a cluster, "
            "install FactZoo on every machine. The same command carries on from here."
        ) from error
