"""The first release's side of answers.py. It runs in a copy of that release, on the same sentences."""

import json
import sys
import time


def main() -> None:
    from zoo import FactChecker
    from zoo.retrieval import index_documents  # type: ignore[attr-defined]
    from zoo.web.documents import read_request

    checker = FactChecker()

    def score(answer: dict) -> float:
        texts: list = [(f"Document {at}", text) for at, text in enumerate(answer["documents"])]
        own = checker.over(index_documents(read_request(texts, ()).documents))
        verdicts = own.verify(answer["sentences"])
        return min((float(each.label == "SUPPORTS") for each in verdicts), default=1.0)

    job = json.load(sys.stdin)
    for answer in job["warm_up"]:
        score(answer)
    start = time.perf_counter()
    scores = list(map(score, job["answers"]))
    print(json.dumps({"seconds": time.perf_counter() - start, "scores": scores}))


if __name__ == "__main__":
    main()
