"""Running a command where the only network is a loopback of its own."""

import functools
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# SIOCSIFFLAGS with IFF_UP: a new network namespace starts with its loopback down.
_ENTER = """import fcntl, os, socket, struct, sys
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH14x", b"lo", 1))
os.execvp(sys.argv[1], sys.argv[1:])"""
_PREFIX = ["unshare", "--map-root-user", "--net", sys.executable, "-c", _ENTER]


@functools.cache
def _is_possible():
    return sys.platform == "linux" and subprocess.run([*_PREFIX, "true"], capture_output=True).returncode == 0


def isolated(*arguments):
    """The command line that runs Python with these arguments in such a network."""
    if not _is_possible():
        pytest.skip("Workers open ports, so their tests need a network namespace to keep those private.")
    return [*_PREFIX, sys.executable, *map(str, arguments)]


def environment(**more):
    """In which `python -m tests.NAME` works from any folder."""
    return os.environ | {"PYTHONPATH": str(ROOT)} | more
