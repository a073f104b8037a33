"""Sets up the environment of the libraries that the benchmarks compare with: python benchmarks/peers.py"""

import shutil
import subprocess
import venv
from pathlib import Path

PEERS = Path(__file__).resolve().with_name(".peers")
REQUIREMENTS = PEERS.with_name("requirements-peers.txt")


def peers_python() -> Path:
    """The environment's interpreter. It is built if it is missing, or its pins have changed."""
    python, installed = PEERS / "bin" / "python", PEERS / REQUIREMENTS.name
    if not installed.exists() or installed.read_bytes() != REQUIREMENTS.read_bytes():
        venv.create(PEERS, with_pip=True, symlinks=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--requirement", REQUIREMENTS], check=True)
        shutil.copy(REQUIREMENTS, installed)
    return python


if __name__ == "__main__":
    print(peers_python())
