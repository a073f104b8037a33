"""The processor time of the multilingual steps against that of the English ones, on the same English rows.

    python benchmarks/languages_speed.py FILE [FILE ...] [--rows N]

Each FILE holds answers, as `verify --answers` takes them. Loading the models is not timed.
"""

import argparse
import itertools
import time
from dataclasses import replace
from pathlib import Path

from zoo import FactChecker
from zoo.data.answers import read_answers
from zoo.documents.in_memory import text_documents, text_pages
from zoo.retrieval.corpus import index_pages
from zoo.text.languages.codes import ENGLISH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--rows", type=int, default=50)
    arguments = parser.parse_args()
    checker = FactChecker()
    paths = {"English": checker.steps, "multilingual": checker.router.steps}

    def asked(text: str, documents: object) -> list:
        index = index_pages(page for each in text_documents(documents) for page in text_pages(each))
        return [(replace(each, language=ENGLISH), index) for each in checker.split(text).statements]

    for steps in paths.values():
        steps.examine(asked("It takes 2 weeks.", "It takes 14 days."), rescore=False)
    for file in arguments.files:
        rows = itertools.islice(read_answers(file), arguments.rows)
        claims = [claim for each in rows for claim in asked(each.text, each.documents)]
        for name, steps in paths.items():
            start = time.process_time()
            steps.examine(claims, rescore=False)
            print(
                f"{file.stem}, {name}: {(time.process_time() - start) / len(claims):.2f} s a claim",
                flush=True,
            )


if __name__ == "__main__":
    main()
