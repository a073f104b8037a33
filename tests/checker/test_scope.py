import pytest

import zoo
from zoo.checker.fitting.examples import grounding_examples
from zoo.checker.fitting.sections import scale_examples, section_examples
from zoo.checker.scope import scope_matches
from zoo.documents.in_memory import text_documents, text_pages
from zoo.retrieval.corpus import index_pages

PLANS = (
    "## Alder plan\n\nUnused credits expire after one year of inactivity.\n\n"
    "## Corvin plan\n\nUnused credits roll over."
)


@pytest.mark.parametrize(
    ("claim", "stitched"),
    [
        ("On the Corvin plan unused credits expire after one year of inactivity.", ["Corvin"]),
        ("On the Alder plan unused credits expire after one year of inactivity.", []),
        ("Unused credits expire after one year of inactivity on the Alder plan but not Corvin.", []),
    ],
)
def test_a_subject_from_another_section_is_noticed(models, claim, stitched):
    checker = zoo.FactChecker(models=models)
    index = index_pages(text_pages(text_documents([PLANS])[0]))
    (found,) = checker.steps.retrieve([(checker.split(claim).statements[0], index)])
    matches = scope_matches(checker.steps.select(found))
    assert [word.text for word, each in zip(found.words, matches, strict=True) if each.stitched] == stitched


def test_a_made_claim_about_a_section_marks_its_fault():
    texts = [
        f"The mill number {at} was built by the people of the town. The wheel {at} turns all day and night."
        for at in range(4)
    ]
    rows = [{"id": text, "text": text, "label": "supported", "documents": [{"text": text}]} for text in texts]
    made = [*section_examples({"contractnli": list(grounding_examples(rows))}, 36), *scale_examples(16)]
    assert sum(each.label == "SUPPORTS" for each in made) == len(made) / 2 == 26
    assert all(bool(each.spans) == (each.label != "SUPPORTS") for each in made)
