import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoo.checker.premises import restated
from zoo.text.quantities import find_quantities, satisfies


def holds(source, claimed):
    (one,), (other,) = find_quantities(source), find_quantities(claimed)
    return satisfies(one, other)


@pytest.mark.parametrize(
    ("source", "claimed"),
    [
        ("300 seconds", "five minutes"),
        ("24 months", "a two-year term"),
        ("1,500 m", "1.5 km"),
        ("2,000 MB", "2 GB"),
        ("$19,984,378", "about $20 million"),
        ("$19,984,378", "$19.98 million"),
        ("2.5 billion euros", "€2,500m"),
        ("21 dogs", "twenty-one dogs"),
        ("15 percent", "15%"),
        ("10^6 cells", "one million cells"),
        ("2027-03-01", "1 March 2027"),
        ("March 1st, 2027", "in 2027"),
        ("250°F", "120°C"),
        ("17:00", "5 pm"),
        ("120 staff", "more than 100 staff"),
    ],
)
def test_the_same_value_in_other_words(source, claimed):
    assert holds(source, claimed)


@pytest.mark.parametrize(
    ("source", "claimed"),
    [
        ("300 seconds", "ten minutes"),
        ("30 days", "30 hours"),
        ("590 seconds", "ten minutes"),
        ("$19,984,378", "$19.98 billion"),
        ("$19,984,378", "about $25 million"),
        ("$1.4 million", "$1 million"),
        ("99.99%", "99.999%"),
        ("99.999%", "99.99%"),
        ("$20", "€20"),
        ("in 1932", "in about 1930"),
        ("2027-03-01", "3 January 2027"),
        ("in 2027", "March 2027"),
        ("-5 degrees", "5 degrees"),
        ("80 staff", "more than 100 staff"),
    ],
)
def test_a_near_miss_is_another_value(source, claimed):
    assert not holds(source, claimed)


def test_the_evidence_takes_the_claim_s_spelling_of_equal_values_only():
    evidence = "It waits 300 seconds, then 90 seconds, from 2027-03-01."
    assert restated(evidence, "It waits five minutes from 1 March 2027.") == (
        "It waits five minutes, then 90 seconds, from 1 March 2027."
    )
    assert restated("It has 20 rooms.", "It costs $20.") == "It has 20 rooms."


@given(
    st.lists(st.sampled_from([*"0195.,:/-$%^ ", "March ", "five ", "million ", "about ", " km", " pm"])).map(
        "".join
    )
)
def test_any_text_s_quantities_are_in_order_and_state_themselves(text):
    found = find_quantities(text)
    assert all(one.end <= other.start for one, other in zip(found, found[1:], strict=False))
    assert all(satisfies(each, each) for each in found)


def test_kb_is_kilobytes():
    assert holds("2,000 KB", "2 MB") and not holds("256 KB", "6 MB")
