"""Hold concurrent clients on a server that this script starts, and check every answer.

    python benchmarks/serve_load.py [--clients 16] [--seconds 60] [-- options for `factzoo serve`]

Three clients in four ask about the sample pages, and must get what the same claim got alone. The others each
send a document of their own, pasted or now and then as a file, and must be cited that and nothing else.
"""

import argparse
import itertools
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import requests

CLAIMS = (
    "Marie Curie discovered radium.",
    "Marie Curie was born in the capital of Poland.",
    "The Eiffel Tower was completed in 1950.",
    "Isaac Newton kept a pet parrot.",
    "Mars has two moons.",
    "The Nile flows into the Pacific Ocean.",
    "Alexander Fleming discovered penicillin.",
    "Canberra is the capital of Australia.",
    "Neil Armstrong walked on Mars.",
    "The Titanic sank in 1912.",
    "Jupiter is the smallest planet.",
    "Charles Darwin visited the Galapagos Islands.",
    "Edmund Hillary climbed Mount Everest.",
    "Albert Einstein disliked cheese.",
    "The Statue of Liberty was a gift from Spain.",
    "Photosynthesis produces oxygen.",
)
FAULTS = ("errors", "mixed-up answers", "verdicts that differ from the lone one")


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    faults: Counter[str] = field(default_factory=Counter)
    drift: float = 0.0


def ask(session: requests.Session, url: str, **options: Any) -> dict[str, Any]:
    response = session.post(url, timeout=120, **options)
    response.raise_for_status()
    (verdict,) = response.json()["verdicts"]
    return verdict


def new_session() -> requests.Session:
    session = requests.Session()
    session.trust_env = False  # No proxy stands between this script and its own server.
    return session


def client(number: int, url: str, end: float, alone: dict[str, dict[str, Any]]) -> Tally:
    tally, session = Tally(), new_session()
    for turn in itertools.count():
        if (start := time.monotonic()) > end:
            break
        try:
            if number % 4:
                claim = CLAIMS[(number + turn) % len(CLAIMS)]
                verdict, expected = ask(session, f"{url}/api/verify", json={"claims": [claim]}), alone[claim]
                mixed = verdict["claim"] != claim or not all(
                    place[0].endswith(".md") for place in verdict["predicted_evidence"]
                )
                tally.faults[FAULTS[2]] += any(
                    verdict[name] != expected[name] for name in ("predicted_label", "predicted_evidence")
                )
                gaps = (abs(p - expected["probabilities"][k]) for k, p in verdict["probabilities"].items())
                tally.drift = max(tally.drift, *gaps)
            else:
                own = f"The Orva mill has {1000 * number + turn + 2} wheels."
                form, files = {"claims": own, "pasted": own}, {}
                if turn % 5 == 0:
                    files = {"files": ("mill.txt", form.pop("pasted"))}
                verdict = ask(session, f"{url}/api/verify-files", data=form, files=files)
                mixed = [verdict["claim"], *(each["text"] for each in verdict["evidence"])] != [own, own]
            tally.faults[FAULTS[1]] += mixed
            tally.seconds.append(time.monotonic() - start)
        except requests.RequestException:
            tally.faults[FAULTS[0]] += 1
    return tally


def measure(url: str, clients: int, seconds: float) -> int:
    session, start = new_session(), time.monotonic()
    alone = {claim: ask(session, f"{url}/api/verify", json={"claims": [claim]}) for claim in CLAIMS}
    print(f"One client: {(time.monotonic() - start) / len(CLAIMS):.2f} s a request")
    start = time.monotonic()
    with ThreadPoolExecutor(clients) as pool:
        tallies = list(pool.map(lambda n: client(n, url, start + seconds, alone), range(clients)))
    elapsed, health = time.monotonic() - start, session.get(f"{url}/api/health", timeout=10).json()
    times = [each for tally in tallies for each in tally.seconds]
    faults = sum((tally.faults for tally in tallies), Counter[str]())
    print(f"{clients} clients: {len(times)} answers in {elapsed:.0f} s, {len(times) / elapsed:.1f} a second")
    print(", ".join(f"{faults[name]} {name}" for name in FAULTS))
    twentieths = statistics.quantiles(times, n=20)
    print(f"Median {twentieths[9]:.2f} s, 95th percentile {twentieths[-1]:.2f} s")
    print(f"{(health['claims'] - len(CLAIMS)) / (health['batches'] - len(CLAIMS)):.1f} claims a batch")
    print(f"Largest change of a probability from the lone answer: {max(each.drift for each in tallies):.1e}")
    return 1 if faults else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("serve_options", nargs="*")
    options = parser.parse_args()
    command = [sys.executable, "-m", "zoo", "serve", "--port", "0", *options.serve_options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (address := re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())):
                sys.exit("The server did not start on 127.0.0.1.")
            return measure(address[0], options.clients, options.seconds)
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main())
