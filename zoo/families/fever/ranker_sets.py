"""The rankers' training rows as files, to inspect them or to train elsewhere."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from zoo.data.claims import Claim, read_claims
from zoo.data.writers import Record, check_output
from zoo.errors import UserError
from zoo.families.fever import texts
from zoo.families.fever.sets.contexts import CLAIMS_AT_A_TIME, write_rows
from zoo.families.fever.sets.gold import GoldEvidence
from zoo.families.fever.sets.ranking import EXAMPLE_BUILDERS, RankingExample, labelled_sentences
from zoo.families.fever.sets.split import distinct
from zoo.families.fever.training_data import USABLE
from zoo.files import fingerprint
from zoo.inference.journal import answer_into_file
from zoo.retrieval import open_corpus
from zoo.settings import Settings
from zoo.settings.fever import Stage


def write_ranker_set(path: Path, corpus: Path | None, output: Path, stage: Stage, settings: Settings) -> None:
    """Write every row that the claims of `path` give that stage, before any are held out or thinned."""
    corpus = corpus or settings.common.data_path(settings.fever.FEVER_CORPUS, "fever")
    check_output(output, [path, corpus])
    is_usable, needed = USABLE[stage]
    claims = list(filter(is_usable, distinct(read_claims(path))))
    if not claims:
        raise UserError(f"{path} has no claims with {needed}, which the {stage} learns from.")
    gold, limit = GoldEvidence(open_corpus(corpus)), settings.fever.FEVER_CANDIDATES
    gold.index.check_output(output)
    gold.require(claims, path, corpus)

    def rows(claim: Claim) -> Iterator[Record]:
        for example in EXAMPLE_BUILDERS[stage](gold, claim, limit):
            yield from _rows(gold, example, limit)

    def build(chunk: Sequence[Claim]) -> list[Record]:
        return [{"rows": list(rows(claim))} for claim in chunk]

    key = fingerprint(gold.index.fingerprint, stage, limit, claims)
    answer_into_file(output, claims, len(claims), build, CLAIMS_AT_A_TIME, key, write_rows, noun="claims")


def _rows(gold: GoldEvidence, example: RankingExample, limit: int) -> Iterator[Record]:
    """The columns are those that `run --input` takes, and the texts are those that the ranker reads."""
    first = texts.joined(example.given)
    for sentence, target in labelled_sentences(gold, example, limit):
        read = example.pair(sentence).evidence
        yield {
            "id": example.claim.id,
            "claim": example.claim.text,
            **({"first": first, "second": read[len(first) + 1 :]} if example.given else {"sentence": read}),
            "page": sentence.document,
            "line": sentence.line,
            "target": target,
        }
