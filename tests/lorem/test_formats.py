"""LOREM's files, raw input, word tables and the scorer. None of this needs Keras."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zoo import limits
from zoo.data.relation_features import plain_word, position_features
from zoo.data.relation_tags import RELATION_TAGS, cleaned, span_tags
from zoo.data.relations import language_among, raw_row, read_labelled_relations, read_relations
from zoo.data.vectors import WordVectors
from zoo.data.word_table import WordTable
from zoo.errors import UserError
from zoo.families.lorem.lexicon import Lexicon
from zoo.families.lorem.triple_files import write_triples
from zoo.metrics.relations import score_relations, share_between, spans

SENTENCE = {"senid": ["7"], "language": ["en"], "tokens": ["Ida", "built", "the", "mill"]}
RELATION = SENTENCE | {"tags": ["O", "R-S", "O", "O"]}
ENTITIES = SENTENCE | {"tags": ["E2-S", "O", "E1-B", "E1-E"]}
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def files(folder, sentences, entities):
    for name, rows in (("rows.json", sentences), ("rows_entities.json", entities)):
        (folder / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder / "rows.json"


def test_a_row_of_the_two_files(tmp_path):
    (row,) = read_relations(files(tmp_path, [RELATION], [ENTITIES]))
    assert (row.id, row.language, row.entities) == ("7", "en", ((2, 4), (0, 1)))
    assert (row.names, row.tags) == (("the mill", "Ida"), ("O", "R-S", "O", "O"))
    assert share_between([row]) == 1


def test_tags_are_optional_for_extracting_only(tmp_path):
    path = files(tmp_path, [SENTENCE], [ENTITIES])
    assert [row.tags for row in read_relations(path)] == [None]
    with pytest.raises(UserError, match="row 1 .* has no tags"):
        read_labelled_relations(path)


def test_bare_ids_and_any_letter_case_are_read_alike(tmp_path):
    typed = RELATION | {"senid": 7, "language": "EN", "tags": ["o", "r-s", "o", "o"]}
    (row,) = read_relations(files(tmp_path, [typed], [ENTITIES]))
    assert (row.id, row.language, row.tags) == (7, "en", ("O", "R-S", "O", "O"))


@pytest.mark.parametrize(
    ("sentences", "entities", "message"),
    [
        (
            [RELATION],
            [ENTITIES | {"senid": ["8"]}],
            r"rows.json:2: the senid is '7', but .*entities.json:2 has '8'",
        ),
        (
            [RELATION],
            [ENTITIES | {"tokens": ["Ida", "made", "the", "mill"]}],
            "rows.json:2: token 2 is 'built'",
        ),
        ([RELATION], [ENTITIES | {"tokens": ["Ida"]}], "rows.json:2: the row has 4 tokens, but .* has 1"),
        ([RELATION], [ENTITIES | {"language": ["pt"]}], "rows.json:2: the language is 'en', but .* has 'pt'"),
        ([RELATION | {"tags": ["O"]}], [ENTITIES], "rows.json:2: the row has 4 tokens and 1 tags"),
        ([RELATION], [], "rows.json:2: row 2 has no partner"),
        ([], [ENTITIES], "rows_entities.json:2: row 2 has no partner"),
        ([ENTITIES], [RELATION], "rows.json:2: .* swapped"),
        ([RELATION | {"tags": ["O", "R-X", "O", "O"]}], [ENTITIES], "'R-X' is not one of the tags"),
        ([RELATION | {"tokens": "Ida built the mill"}], [ENTITIES], "rows.json:2: tokens must be a list"),
        ([RELATION | {"tokens": ["\ud800"]}], [ENTITIES], "rows.json:2: .*surrogate"),
    ],
)
def test_files_that_disagree_name_the_row(tmp_path, sentences, entities, message):
    with pytest.raises(UserError, match=message):
        list(read_relations(files(tmp_path, [RELATION, *sentences], [ENTITIES, *entities])))


def test_the_two_files_may_compose_accents_differently(tmp_path):
    sentence, entities = ({"tokens": [name, "built", "the", "mill"]} for name in ("Jos\u00e9", "Jose\u0301"))
    (row,) = read_relations(files(tmp_path, [RELATION | sentence], [ENTITIES | entities]))
    assert row.names[1] == "Jos\u00e9"


def test_a_missing_entities_file_is_named(tmp_path):
    path = files(tmp_path, [RELATION], [])
    (tmp_path / "rows_entities.json").unlink()
    with pytest.raises(UserError, match="rows_entities.json beside it"):
        list(read_relations(path))


@pytest.mark.parametrize(
    "tags", [["E1-S", "O", "O", "O"], ["E1-B", "E2-S", "E1-E", "O"], ["E1-S", "O", "E1-S", "E2-S"]]
)
def test_bad_entity_tags_spoil_their_own_row_only(tmp_path, tags):
    bad, good = read_relations(files(tmp_path, [RELATION] * 2, [ENTITIES | {"tags": tags}, ENTITIES]))
    assert bad.error and not good.error


def test_a_table_with_other_column_names(tmp_path):
    path = tmp_path / "rows.csv"
    path.write_text("My list\nSubject;Text;Object;Lang\nIda;Ida built it.;it;EN\n;;;\nBo;Ida built it.;it;\n")
    good, bad = read_relations(path)
    assert (good.tokens, good.entities, good.language) == (
        ("Ida", "built", "it", "."),
        ((0, 1), (2, 3)),
        "en",
    )
    assert (bad.id, bad.error) == (2, "The first entity, 'Bo', is not in the sentence as whole words.")


@pytest.mark.parametrize(
    ("sentence", "first", "second", "marked"),
    [
        ("Ida's mill didn't burn.", "Ida", "mill", "[Ida] 's {mill} did n't burn ."),
        ("The  MILL of\nO’Dell", "o'dell", "the mill", "{The MILL} of [O'Dell]"),
        ("Cafe\u0301 Orva opened", "Caf\u00e9", "opened", "[Caf\u00e9] Orva {opened}"),
        ("Ida left, and then Ida built Orva.", "Ida", "Orva", "Ida left , and then [Ida] built {Orva} ."),
        ("A party shows art.", "party", "art", "A [party] shows {art} ."),
        ("Orva beat Orva", "Orva", "Orva", "[Orva] beat {Orva}"),
        ("C++ (1985) extends C.", "C++", "C", "[C + +] ( 1985 ) extends {C} ."),
        ("李明创办了北山学校。", "李明", "北山学校", "[李 明] 创办 了 {北 山 学校} 。"),
        ("李明在2010年创办ABC公司", "李明", "ABC公司", "[李 明] 在 2010 年 创办 {ABC 公 司}"),
        ("मीरा ने किताब लिखी है।", "मीरा", "किताब", "[मीरा] ने {किताब} लिखी है ।"),
    ],
)
def test_entities_are_found_in_raw_text(sentence, first, second, marked):
    row = raw_row(sentence, first, second, lexicon={"创办", "学校", "了北"})
    tokens = list(row.tokens)
    for (start, end), (opening, closing) in zip(row.entities, ("[]", "{}"), strict=True):
        tokens[start] = opening + tokens[start]
        tokens[end - 1] += closing
    assert " ".join(tokens) == marked


@pytest.mark.parametrize(
    ("sentence", "first", "second", "message"),
    [
        ("A party began.", "art", "began", "first entity, 'art', is not in"),
        ("मीरा ने किताब लिखी", "मीर", "किताब", "is not in"),
        ("New York grew.", "New York", "York", "overlap"),
        ("Ida left.", "Ida", " ", "second entity is empty"),
        ("", "Ida", "Orva", "sentence is empty"),
        ("Ida \u200b left.", "Ida", "\u200b", "no visible"),
        ("a b " * limits.SENTENCE_TOKENS, "a", "b", "the limit is 1,000"),
        ("李" * 10**6, "李", "李", "may hold 20,000"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_located_is_the_rows_error(sentence, first, second, message):
    assert message in raw_row(sentence, first, second).error


def test_a_relation_is_spelt_as_in_its_sentence():
    assert raw_row("Ida didn't build Orva.", "Ida", "Orva").text([1, 2, 3]) == "didn't build"
    assert raw_row("李明创办了学校", "李明", "学校").text([2, 3, 4]) == "创办了"


@quick
@given(st.text("ab '.李ा(\n", max_size=14), st.data())
def test_any_raw_row_has_an_error_or_two_separate_entities(sentence, data):
    first, second = (sentence[data.draw(st.slices(len(sentence)))] for _ in range(2))
    row = raw_row(sentence, first, second)
    if not row.error:
        (a, b), (c, d) = sorted(row.entities)
        assert 0 <= a < b <= c < d <= len(row.tokens)
        assert all(name in row.sentence for name in row.names)


def test_position_features():
    features = position_features(raw_row("so the mill fed old Orva well", "Orva", "the mill"))
    assert features["pieces"].tolist() == [1, 2, 2, 3, 3, 4, 5]
    assert features["entities"].tolist() == [9, 5, 6, 9, 9, 4, 9]
    assert (features["second_distances"] - 11).tolist() == [-1, 0, 0, 1, 2, 3, 4]
    assert [plain_word(token) for token in ("-LRB-", "``", "n't", "U.S.")] == ["(", '"', "n't", "U.S."]


def test_the_export(tmp_path):
    records = [
        {"sentence": "Ida built\nPred: Orva", "triple": ["Ida", "built", "Orva"], "error": None},
        {"sentence": "Ida Orva", "triple": None, "error": None},
    ]
    write_triples(tmp_path / "out.txt", records)
    assert (tmp_path / "out.txt").read_text() == (
        "Sent: Ida built Pred: Orva\nPred: < Ida , built , Orva >\n\nSent: Ida Orva\nPred: no relation\n\n"
    )


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("O R-B O R-E", [(1, 4)]),
        ("R-B R-S R-B R-E", [(0, 4), (1, 2), (2, 4)]),
        ("R-I R-E O R-B", []),
        ("R-E R-S R-B", [(1, 2)]),
    ],
)
def test_spans_are_read_by_the_originals_rule(tags, expected):
    assert spans(tags.split()) == expected


def test_no_span_or_several_costs_recall_but_not_precision():
    gold = ["R-S O O", "R-S O O", "R-S O O", "R-B R-E O", "O O O", "R-S O R-S"]
    predicted = ["R-S O O", "O O O", "R-S O R-S", "R-B R-I R-E", "R-S O O", "R-S O R-S"]
    scores = score_relations(map(str.split, gold), map(str.split, predicted))
    assert scores == pytest.approx({"precision": 1 / 3, "recall": 1 / 4, "f1": 2 / 7})
    assert score_relations([["O"]], [["O"]]) == {"precision": 0, "recall": 0, "f1": 0}


@quick
@given(st.lists(st.sampled_from(RELATION_TAGS), max_size=8))
def test_cleaning_keeps_the_tokens_and_leaves_one_span(tags):
    marked = [position for position, tag in enumerate(tags) if tag != "O"]
    assert [position for position, tag in enumerate(cleaned(tags)) if tag != "O"] == marked
    assert spans(cleaned(tags)) == ([(marked[0], marked[-1] + 1)] if marked else [])
    assert all(spans(span_tags("R", span, len(tags))) == [span] for span in spans(tags))


def test_an_unseen_word_is_the_mean_of_its_pieces():
    words = ["re", "read", "##read", "##ing", "##i", "##学校"]
    table = WordTable.of(WordVectors(words, np.eye(6, dtype="float32")))
    found = {
        word: [words[row] for row in table.rows(word)]
        for word in ("Read", "Rereading", "学校", "re☃ing", "☃")
    }
    assert found == {
        "Read": ["read"],
        "Rereading": ["re", "##read", "##ing"],
        "学校": ["##学校"],
        "re☃ing": ["re", "##ing"],
        "☃": [],
    }
    reading, unknown = table.embed(["reading", "☃"])
    assert reading / reading.max() == pytest.approx([0, 1, 0, 1, 0, 0]) and not unknown.any()


def test_a_whole_word_file_is_not_taken_for_pieces():
    words = ["###", *map(str, range(50))]
    table = WordTable.of(WordVectors(words, np.full((51, 2), 1e9, "float32")))
    assert table.rows("1x") == [] and table.embed(["1"]).tolist() == [[0.5, 0.5]]


def test_the_language_is_told_by_its_common_words():
    lexicon = Lexicon({"en": ["the", "of", "mill", "ida", "la"], "es": ["la", "de", "molino"]})
    assert lexicon.language(["Ida", "de", "la", "Torre", "."]) == "es"
    assert lexicon.language(["The", "mill", "of", "Orva"]) == "en"
    assert lexicon.language(["Ida", "bouwde", "een", "molen"]) is None
    assert lexicon.language(["1", "."]) is None


@pytest.mark.parametrize("relation", ["doesn’t own", "co–founded", "called “home”"])
def test_a_relation_keeps_its_typographic_marks(relation):
    row = raw_row(f"Ida {relation} Orva.", "Ida", "Orva")
    assert row.text(range(1, row.entities[1][0])) == relation


def test_a_korean_name_is_found_before_its_particle():
    row = raw_row("튜링은 에니그마를 해독했다.", "튜링", "에니그마")
    assert (row.error, row.names) == (None, ("튜링", "에니그마"))


@pytest.mark.parametrize("stated", ["pt", "pt-br", "por", "portuguese"])
def test_a_language_by_any_of_its_names(stated):
    assert language_among(stated, ["en", "pt"]) == language_among(stated, ["en"]) == "pt"
