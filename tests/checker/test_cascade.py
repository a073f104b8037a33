import threading
from concurrent.futures import Future
from dataclasses import replace

import numpy as np
import pytest

import zoo
from zoo.checker.cascade import CascadeReader
from zoo.checker.head import HeadSettings
from zoo.checker.reading import NliReader
from zoo.interleaving import wait_for

FERRY = (
    "# Ferry\n\nThe ferry leaves at noon and carries 40 cars. The ferry has a small café on its upper deck. "
    "The ferry leaves from the pier behind the old market. Dogs travel free on the ferry, but need a lead."
)
TIMETABLE = "The ferry takes cars on each day of the week, and the ferry has two more crossings in summer."


@pytest.fixture
def with_lead(models):
    def build(lead):
        checker = zoo.FactChecker(models=models, exact=True)
        head = replace(checker.head, settings=HeadSettings(settled_lead=lead))
        return checker.with_steps(read=CascadeReader(NliReader(models.verifier, with_states=False), head))

    return build


def premises(models):
    return [pair.evidence for pair in models.verifier.read_so_far]


def test_a_plainly_supported_claim_is_read_against_its_core_alone(with_lead, models):
    (verdict,) = with_lead(0.0).verify("The ferry leaves at noon and carries 40 cars.", FERRY)
    assert premises(models) == ["Ferry: The ferry leaves at noon and carries 40 cars."]
    assert verdict.label == "SUPPORTS" and len(verdict.evidence) > 1


@pytest.mark.parametrize(("cars", "lead"), [(40, None), (90, 0.0)])
def test_a_doubtful_claim_is_read_against_every_view(with_lead, models, cars, lead):
    claim = f"The ferry leaves at noon and carries {cars} cars."
    verdicts = with_lead(lead).verify(claim, FERRY)
    assert any("pier" in each for each in premises(models))
    assert len({pair.statement for pair in models.verifier.read_so_far}) > 1
    assert verdicts == with_lead(None).verify(claim, FERRY)


@pytest.mark.parametrize(("cars", "is_disputed"), [(40, False), (55, True)])
def test_a_source_that_disagrees_is_found_however_plain_the_support(with_lead, models, cars, is_disputed):
    documents = [FERRY, f"The ferry now leaves at noon and carries {cars} cars."]
    (verdict,) = with_lead(0.0).verify("The ferry leaves at noon and carries 40 cars.", documents)
    assert verdict.disputed == is_disputed
    assert any("pier" in each for each in premises(models)) == is_disputed


def test_a_settled_claim_is_recalled_as_it_was_read(with_lead):
    checker, text = with_lead(0.0), "The ferry leaves at noon and carries 40 cars."
    documents = [FERRY, "The ferry now leaves at noon and carries 40 cars."]
    (in_a_batch,) = checker.verify_answers([{"text": text, "documents": documents}])
    for _ in range(2):
        assert checker.verify_text(text, documents).claims == in_a_batch.claims


@pytest.mark.parametrize("cars", [(40, 55), (55, 40)])
def test_a_dispute_is_found_whichever_side_ranks_first(models, cars):
    models.ranker.logits = lambda pairs: np.array([[5 + (str(cars[0]) in each.evidence)] for each in pairs])
    documents = [f"The ferry leaves at noon and carries {each} cars." for each in cars]
    checker = zoo.FactChecker(models=models, exact=True)
    head = replace(checker.head, settings=HeadSettings(settled_lead=-100.0))
    checker = checker.with_steps(read=CascadeReader(NliReader(models.verifier, with_states=False), head))
    assert checker.verify("The ferry leaves at noon and carries 40 cars.", documents)[0].disputed


def test_a_replaced_step_is_never_entered_again_while_it_waits(models):
    checker, lock = zoo.FactChecker(models=models, exact=True), threading.Lock()

    def read(passages, exact=False):
        assert lock.acquire(blocking=False)
        threading.Timer(0.01, (answer := Future()).set_result, [None]).start()
        wait_for([answer])
        lock.release()
        return checker.steps.read(passages, exact)

    claims = ["The ferry leaves at noon.", "The ferry carries 40 cars."]
    assert checker.with_steps(read=read).verify(claims, FERRY) == checker.verify(claims, FERRY)


@pytest.mark.parametrize(("logit", "reads_on"), [(8.0, False), (2.5, True)])
def test_a_core_of_two_sentences_needs_a_sure_verifier(with_lead, models, logit, reads_on):
    read = models.verifier.logits
    models.verifier.logits = lambda pairs: read(pairs) * logit / 8
    with_lead(-100.0).verify("The ferry carries 40 cars and has a café.", f"{FERRY} {TIMETABLE}")
    assert (len(premises(models)) > 1) == reads_on
