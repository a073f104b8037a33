import random

import pytest

import zoo

DOCUMENTS = [
    "The bridge opened in 1932. The bridge is 3.5 km long. Dr. Reyes designed the bridge.",
    "# Ferry\n\nThe ferry leaves at noon. The ferry carries 40 cars.",
]
PARTS = [
    "The bridge opened in 1932. ",
    "The bridge is 3.5 km long [1]. ",
    "Dr. Reyes designed the bridge.\n\n",
    "**The ferry carries 90 cars.** ",
    "Hope this helps! ",
    "\n\n## Ferry\n\n",
    "\n\nIt offers:\n- room for 40 cars\n- a crossing at noon\n\n",
    "\n\n| Boat | Cars |\n|---|---|\n| Ferry | 40 |\n\n",
    "\n\n```python\nprint(1)\n```\n\n",
]


@pytest.fixture
def checker(models):
    return zoo.FactChecker(models=models, exact=True)


def test_a_verdict_comes_as_soon_as_its_sentence_has_ended(checker):
    stream = checker.stream(iter(DOCUMENTS))
    pieces = [
        "Dr.",
        " Reyes designed the bridge",
        ".",
        " ",
        "The bridge is 3.",
        "5 km long. The ferry",
        " leaves",
    ]
    given = [[each.claim for each in stream.feed(piece)] for piece in pieces]
    assert given == [[], [], [], ["Dr. Reyes designed the bridge."], [], ["The bridge is 3.5 km long."], []]


@pytest.mark.parametrize("seed", range(12))
def test_however_it_is_cut_a_stream_ends_as_the_whole_text_does(checker, models, seed):
    chance = random.Random(seed)
    text = "".join(chance.sample(PARTS, 6)) + "The ferry leaves at noon."
    cuts = [0, *sorted(chance.sample(range(len(text)), len(text) // chance.choice((1, 4, 30)))), len(text)]
    stream = checker.stream(DOCUMENTS, "How do I cross?")
    early = [
        each for start, end in zip(cuts, cuts[1:], strict=False) for each in stream.feed(text[start:end])
    ]
    models.verifier.read_so_far.clear()
    result = stream.finish()
    assert {pair.statement for pair in models.verifier.read_so_far} == {"The ferry leaves at noon."}
    assert result == zoo.FactChecker(models=models, exact=True).verify_text(
        text, DOCUMENTS, "How do I cross?"
    )
    assert [(each.start, each.claim) for each in early] == [
        (each.start, each.claim) for each in result.claims[:-1]
    ]


def test_a_piece_that_is_no_text_is_refused(checker):
    with pytest.raises(zoo.UserError, match="must be a string"):
        checker.stream(DOCUMENTS).feed(None)


def test_after_an_edit_only_the_changed_sentence_is_read(checker, models):
    checker.verify_text("The bridge opened in 1932. The ferry carries 90 cars.", DOCUMENTS)
    models.verifier.read_so_far.clear()
    edited = "The ferry leaves at noon. The bridge opened in 1932. The ferry carries 90 cars."
    result = checker.verify_text(edited, list(DOCUMENTS))
    assert {pair.statement for pair in models.verifier.read_so_far} == {"The ferry leaves at noon."}
    assert result == zoo.FactChecker(models=models, exact=True).verify_text(edited, DOCUMENTS)
    assert [edited[start:end] for start, end in result.spans][-1].startswith("90")


def test_nothing_is_recalled_for_documents_that_have_changed(corpus):
    checker, text = zoo.FactChecker(corpus), "The Orva Bridge opened in 1932."
    assert checker.verify_text(text).grounded and checker.verify_text(text, [text]).grounded
    assert not checker.verify_text(text, [text.replace("1932", "1950")]).grounded
    (corpus / "bridge.md").write_text("# Orva Bridge\n\nIt opened in 1950.\n")
    assert not checker.verify_text(text).grounded
