import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zoo.text import wiki
from zoo.text.sentences import split_sentences, tidy


def test_abbreviations_and_prices_end_no_sentence():
    assert split_sentences("Dr. Lee paid $3.50 for it. She left.") == [
        "Dr. Lee paid $3.50 for it.",
        "She left.",
    ]


def test_a_blank_line_ends_a_sentence_and_a_line_break_does_not():
    assert split_sentences("One is\nwrapped\n \nTwo \x1b[0mis cafe\u0301.") == [
        "One is wrapped",
        "Two is caf\u00e9.",
    ]


def test_a_long_text_is_split_the_same_across_windows():
    sentences = [f"Dr. Lee counted {number} café tables." for number in range(2000)]
    assert split_sentences(" ".join(sentences)) == sentences
    assert split_sentences("word " * 9000 + "end. Next one.") == ["word " * 9000 + "end.", "Next one."]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(alphabet=st.sampled_from("aB1 .?!\"'()\n\té。\x00\u0301😀") | st.characters(), max_size=60))
def test_splitting_loses_and_adds_nothing(text):
    assert "".join(split_sentences(text)).replace(" ", "") == tidy(text).replace(" ", "")


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("Orva -LSB- a -RSB- is a film -LSB- b -RSB- .", "Orva is a film."),
        ("Orva -LRB- -LSB- ɔːvə -RSB- -RRB- is a town .", "Orva is a town."),
        ("Orva -LRB- French : -LSB- ɔʁva -RSB- ; 1802 -- 1885 -RRB- wrote .", "Orva (1802-1885) wrote."),
        (
            "Jo `` Red '' Orva 's son did n't pay $ 5 , or 3 % .",
            "Jo \"Red\" Orva's son didn't pay $5, or 3%.",
        ),
        ("Orva -LRB- 2 May 1802 -- 9 June 1885 -RRB- wrote .", "Orva (2 May 1802 - 9 June 1885) wrote."),
        ("Orva -LRB- Ὄρϝα , -LSB- a -RSB- , Orwa -RRB- uses .NET .", "Orva (Ὄρϝα, Orwa) uses .NET."),
        ("The Orvas ' home is in the U.S. .", "The Orvas' home is in the U.S."),
    ],
)
def test_dump_sentences_become_natural_text(raw, clean):
    assert wiki.clean_sentence(raw) == clean


def test_ids_and_titles_convert_both_ways():
    page = "Orva-COLON-_The_Return_-LRB-2004_film-RRB-"
    assert wiki.page_title(page) == "Orva: The Return (2004 film)"
    assert wiki.page_id("orva: The Return (2004 film)#Plot") == page
    assert wiki.page_id("Caf\u00e9 Orva") == "Cafe\u0301_Orva"
