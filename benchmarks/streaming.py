"""The peak memory of `factzoo verify` at 1,000 and at 10,000 claims.

    python benchmarks/streaming.py DATA_DIR [--set NAME=VALUE]...

The claims are the first of FEVER's train.jsonl. Their verdicts are thrown away.
"""

import itertools
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def main(data_dir: str, *options: str) -> None:
    fever = Path(data_dir) / "fever"
    with tempfile.TemporaryDirectory() as folder:
        claims, output = Path(folder) / "claims.jsonl", Path(folder) / "verdicts.jsonl"
        # The first, tiny run compiles the models and indexes the corpus, which takes memory of its own.
        for count in (10, 1_000, 10_000):
            with (fever / "train.jsonl").open("rb") as stream:
                claims.write_bytes(b"".join(itertools.islice(stream, count)))
            arguments = (
                f"--input={claims}",
                f"--corpus={fever / 'wiki-pages'}",
                f"--output={output}",
                *options,
            )
            start = time.perf_counter()
            process = subprocess.Popen(
                [sys.executable, "-m", "zoo", "verify", *arguments], stdout=subprocess.DEVNULL
            )
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit("verify failed")
            if count > 10:
                print(
                    f"{count} claims: {usage.ru_maxrss / 1024:.0f} MB, {time.perf_counter() - start:.0f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
