import csv
from pathlib import Path

import pytest

from zoo.text.annotation_tags import Parse, annotation_tags


def flat(text, top="S"):
    """A parse from `word/TAG` tokens; a bare word is a noun."""
    leaves = ((token.partition("/")[2] or "NN", token.partition("/")[0]) for token in text.split())
    return Parse.of(f"(ROOT ({top} {' '.join(f'({tag} {word})' for tag, word in leaves)}))")


def test_all_tags_of_one_pair():
    premise = flat("The/DT dogs/NNS ran/VBD in/IN Rome/NNP")
    hypothesis = flat("The/DT dogs/NNS never/RB ran/VBD in/IN Rome/NNP")
    expected = (
        "det-all neg-all neg-hyp-only prep_ptb_all adverb-all_ptb adverb-hyp-only_ptb adj/adv-all_ptb "
        "adj/adv-hyp-only_ptb plural-premise-sing-hyp_ptb plural-hyp-sing-premise_ptb tense_match syn-S-S "
        "len-0-10 token-ins-only overlap-xhigh"
    )
    assert annotation_tags(premise, hypothesis) == set(expected.split())


@pytest.mark.parametrize(
    ("tag", "with_it", "without"),
    [
        ("neg-all", "Not", "another"),
        ("det-all", "a", "cat"),
        ("template-if", "If", "life"),
        ("template-presupptrigs", "as well", "well as"),
        ("template-presupptrigs", "carried on", "stopper"),
        ("template-timeterms", "seconds", "second"),
        ("template-timeterms", "hour", "ours"),
        ("template-timeterms", "May/NNP", "may/MD"),
        ("template-beliefVs", "believes", "meanwhile"),
        ("template-quantifiers", "all", "ball"),
        ("template-convo-pivot", "But", "butter"),
        ("prep_ptb_all", "on/IN", "oh/INTJ"),
        ("er-est-hyp-only_ptb", "best/JJS", "good/JJ"),
        ("len-11-14", "x " * 11, "x " * 10),
        ("len-20+", "x " * 20, "x " * 19),
        ("token-single-sub-or-move", "y z", "x y z"),
        ("token-del-only", "x", "x y"),
        ("overlap-mid", "y z", "z"),
    ],
)
def test_a_tag_needs_its_whole_word_or_label(tag, with_it, without):
    assert tag in annotation_tags(flat("x y"), flat(with_it))
    assert tag not in annotation_tags(flat("x y"), flat(without))


def test_the_command_counts_labelled_rows_and_scores_a_model(factzoo, tiny_nli):
    import zoo
    from zoo.data.labels import NLI_LABELS
    from zoo.data.pairs import read_labelled_pairs
    from zoo.settings.loading import SAMPLE_FOLDER

    shown = factzoo("--sample", "--model", tiny_nli, "--output", "tags.csv", script="autotags").out
    assert "neg-hyp-only 5 33.33 contradiction 100.00" in " ".join(shown.split())
    pairs = read_labelled_pairs(SAMPLE_FOLDER / "multinli/multinli_1.0_dev_matched.jsonl", NLI_LABELS)
    answers = zoo.load(tiny_nli, exact=True).predict(pairs)
    with Path("tags.csv").open(encoding="utf-8-sig") as stream:
        rows = {row["tag"]: row for row in csv.DictReader(stream)}
    for label in NLI_LABELS:
        right = sum(pair.label == answer.label == label for pair, answer in zip(pairs, answers, strict=True))
        assert float(rows[f"label-{label}"]["accuracy"]) == right / 5


def test_files_without_good_parses_are_refused(factzoo):
    Path("plain.csv").write_text("premise,hypothesis,label\na,b,neutral\n")
    assert "no column is called 'sentence1_parse'" in factzoo("autotags", "plain.csv", fails=True).err
    Path("bad.csv").write_text(
        "premise,hypothesis,label,sentence1_parse,sentence2_parse\na,b,n,(S (NN a)),(S b\n"
    )
    assert "bad.csv:2: sentence2_parse is not" in factzoo("autotags", "bad.csv", fails=True).err
