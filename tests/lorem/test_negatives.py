"""Deriving unrelated pairs and full phrases from labelled rows."""

import re

import numpy as np
import pytest

from zoo.data.relation_tags import overlap, span_tags
from zoo.data.relations import RelationRow, read_labelled_relations
from zoo.families.lorem.english import NameFinder
from zoo.families.lorem.name_pairs import label_name_pairs
from zoo.families.lorem.negatives import derive_pairs
from zoo.families.lorem.targets import with_phrases
from zoo.settings.loading import SAMPLE_FOLDER


def row(marked, id="1", language="en"):
    """From `[first entity] <relation> {second entity}`."""
    words = marked.split()
    first, relation, second = (
        (
            next(at for at, word in enumerate(words) if opening in word),
            next(at for at, word in enumerate(words) if closing in word) + 1,
        )
        for opening, closing in ("[]", "<>", "{}")
    )
    tokens = tuple(re.sub(r"[][<>{}]", "", word) for word in words)
    tags = tuple(span_tags("R", relation, len(tokens)))
    return RelationRow(id, " ".join(tokens), tokens, (), language, tags).between(first, second, None)


def phrase(labelled):
    return labelled.phrase and " ".join(labelled.tokens[slice(*labelled.phrase)])


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[Ida] <lives> in {Orva} .", "lives in"),
        ("[Ida] was not yet <married> {to Bo} .", "was not yet married"),
        ("[Ida] also <won> {a prize} .", "won"),
        ("[Ida] has failed to <reach> {Orva} .", "has failed to reach"),
        ("[Ida] <became> the mayor of {Orva} .", "became the mayor of"),
        ("{The song} was <recorded> by [Lena] .", "recorded"),
        ("{The song} was never <recorded> by [Lena] .", "never recorded"),
        ("[Ida] <sold> pears , plums and {figs} .", None),
        ("[Ida] went to the mills to <buy> {flour} .", None),
    ],
)
def test_the_phrase_around_a_head(marked, expected):
    (labelled,) = with_phrases([row(marked)], ())
    assert phrase(labelled) == expected and labelled.has_head


def test_rows_with_a_listed_id_mark_the_phrase_and_not_the_head():
    listed, other = with_phrases([row("[Ida] <lives in> {Orva}", id) for id in ("sys_1", "2")], ("sys_",))
    assert (phrase(listed), listed.has_head, other.has_head) == ("lives in", False, True)


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        (
            ["[Ida Brandt] was <born> {in Orva} ."],
            {("Ida Brandt", "Orva"): "was born in"},
        ),
        (
            ["[Mr. Voss] <visited> {Orva , Lund and Tarn} ."],
            {("Voss", place): "visited" for place in ("Orva", "Lund", "Tarn")}
            | dict.fromkeys([("Orva", "Lund"), ("Orva", "Tarn"), ("Lund", "Tarn")]),
        ),
        (["[The mayor of Orva] <hired> {Bo} ."], {("Orva", "Bo"): None}),
        (["[Ida 's son] <hired> {Bo} ."], {("Ida", "Bo"): None}),
        (["[Ida] <married> {a Polish chemist} ."], {("Ida", "Polish"): None}),
        (
            ["[Ida] <said> {that Bo lives in Orva} .", "Ida said that [Bo] <lives> {in Orva} ."],
            {("Ida", "Bo"): None, ("Ida", "Orva"): None, ("Bo", "Orva"): "lives in"},
        ),
        (["Tarn is [a film] <directed> {by Bo} ."], {("Tarn", "Bo"): "directed by"}),
        # No row marks these two relations, yet they hold: the pairs must not be called unrelated.
        (["[Ida] <left> {the town} and she settled in Orva ."], {}),
        (["[We] <drove> {to Orva} , which borders Lund ."], {}),
    ],
)
def test_pairs_of_names(marked, expected):
    rows = list(map(row, marked))
    names = NameFinder([])(rows[0].tokens)
    assert {each.names: phrase(each) for each in label_name_pairs(rows, names)} == expected


def test_a_capital_that_only_opens_the_sentence_makes_no_name():
    tokens = ["Frogs", "live", "near", "the", "University", "of", "Orva", "in", "May"]
    assert NameFinder([["Some", "frogs"]])(tokens) == [(4, 7)]


def test_arguments_are_crossed_only_between_relations_with_nothing_in_common():
    sentence = "The old baker sold the bread while the young miller bought the wheat and sold the flour"
    rows = [
        row(sentence.replace(first, f"[{first}]").replace(rest, marked))
        for first, rest, marked in [
            ("The old baker", "sold the bread", "<sold> {the bread}"),
            ("the young miller", "bought the wheat", "<bought> {the wheat}"),
            ("the young miller", "sold the flour", "<sold> {the flour}"),
        ]
    ]
    assert {each.names for each in derive_pairs(rows, 1, np.random.default_rng(0)).arguments.rows} == {
        ("The old baker", "the wheat"),
        ("The old baker", "the flour"),
        ("the young miller", "the bread"),
    }


def test_derived_rows_are_sound_whatever_the_sentence():
    random = np.random.default_rng(0)
    words = re.findall(
        r"\S+", "Ida Bo Orva the a of in to and , ( ) 's is was not who said lived mill . \u200b"
    )
    rows = read_labelled_relations(SAMPLE_FOLDER / "relations/es/train.json")
    for _ in range(150):
        tokens = tuple(random.choice(words, random.integers(6, 14)).tolist())
        for _ in range(3):
            edges = np.sort(random.choice(len(tokens) + 1, 6, replace=False)).reshape(3, 2)
            first, relation, second = map(tuple, random.permutation(edges).tolist())
            tags = tuple(span_tags("R", relation, len(tokens)))
            rows.append(RelationRow(len(rows), "", tokens, (first, second), "en", tags))
    rows = with_phrases(rows, ("1",))
    pools = derive_pairs(rows, 1, random).pools
    assert all(pool.rows for pool in pools)
    for each in (*rows, *(each for pool in pools for each in pool.rows)):
        assert each.is_within(len(each.tokens)) and len(each.tags) == len(each.tokens)
        assert not overlap(*each.entities)
        for span in filter(None, (each.relation, each.phrase)):
            assert not any(overlap(span, entity) for entity in each.entities)
        if each.phrase:
            assert each.phrase[0] <= each.relation[0] < each.relation[1] <= each.phrase[1]
