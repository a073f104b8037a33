import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zoo.text.prose import Statement, statements

ANSWER = """\
Sure!

# Marie Curie

Who was she? She was a **physicist** [1]. Her
husband was [Pierre](pierre.md).

## Early Life

```python
print("This is code.")
```

Here are more facts:

- She was born in Warsaw.

She discovered two elements:

1. polonium
2. radium

| Prize | Year |
|---|---|
| Physics | 1903 |
"""


def test_an_answer_becomes_claims_that_stand_alone():
    assert statements(ANSWER) == [
        Statement("She was a physicist [1].", 5, "Marie Curie was a physicist."),
        Statement("Her husband was Pierre.", 5, "Marie Curie's husband was Pierre."),
        Statement("She was born in Warsaw.", 16, "Marie Curie was born in Warsaw."),
        Statement("polonium", 20, "Marie Curie discovered two elements: polonium"),
        Statement("radium", 21, "Marie Curie discovered two elements: radium"),
        Statement("Prize: Physics; Year: 1903", 25, "Prize: Physics; Year: 1903"),
    ]


def test_windows_line_ends_change_nothing():
    assert statements("\ufeff" + ANSWER.replace("\n", "\r\n")) == statements(ANSWER)


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("The Eiffel Tower stands in Paris. It's 330 m tall.", "The Eiffel Tower is 330 m tall."),
        ("The Nile flows north. In 1902, it was dammed.", "In 1902, the Nile was dammed."),
        ("In 1905, Albert Einstein wrote on light. He won a prize.", "Albert Einstein won a prize."),
        (
            "Ada Lovelace (1815-1852) wrote notes. She died young. Her father wrote.",
            "Ada Lovelace's father wrote.",
        ),
        ("Isaac Newton, a physicist, lived long. The book sold well. He died.", "Isaac Newton died."),
        ("Marie Curie was Polish. Curie moved. She won.", "Marie Curie won."),
        ("Honey bees make wax. They dance.", "Honey bees dance."),
        ("Mars is red. Its moons are small. It is cold.", "Mars is cold."),
        ("Penicillin is a drug. It heals. Alexander Fleming found it. It is cheap.", "Penicillin is cheap."),
        ("Marie Curie won. In 1898 she and her husband, Pierre Curie, met. She left.", "Marie Curie left."),
        ("Marie Curie won. She left. Pierre Curie stayed. He sat. She won.", "Marie Curie won."),
        ("Vaccines prevent many diseases. They are safe.", "Vaccines are safe."),
        ("Mars is red. It is known that Venus is hot.", "It is known that Venus is hot."),
        ("Acme is big. IT costs rose.", "IT costs rose."),
        ("Marie Curie won two Nobel Prizes. She died.", "Marie Curie died."),
        ("Ann Lee is a doctor. She is 40.", "Ann Lee is 40."),
        ("He was born in Ulm.", "He was born in Ulm."),
        ("**Mars**\n\nIt has two moons.", "Mars has two moons."),
    ],
)
def test_an_opening_pronoun_gets_its_context(text, claim):
    assert statements(text)[-1].claim == claim


def test_statements_typed_one_to_a_line_need_no_full_stops():
    found = statements("Paris is in France\nBerlin is in Germany\n• Rome is in Italy\n")
    assert [(each.line, each.claim) for each in found] == [
        (1, "Paris is in France"),
        (2, "Berlin is in Germany"),
        (3, "Rome is in Italy"),
    ]


PIECES = [
    "# ",
    "- ",
    "\n",
    "\n\n",
    "It ",
    "She ",
    "Mars ",
    "is ",
    "The ",
    ". ",
    ", ",
    "(",
    ")",
    ":",
    "|",
    "```",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*PIECES, "<p>", "<table>", "<tr>", "<td>", "**", "---", "[1]"]), max_size=25)
)
def test_any_markup_gives_statements_on_lines_that_exist(pieces):
    text = "".join(pieces)
    lines = [each.line for each in statements(text) if each.claim.strip() and each.text.strip()]
    assert len(lines) == len(statements(text))
    assert all(1 <= line <= text.count("\n") + 1 for line in lines)


@pytest.mark.parametrize(
    "text",
    [
        "Tom Becker reports to Priya Nair. She started in 2022.",
        "Marie Curie married Pierre Curie. He died in 1906.",
        "Tom thanked Priya. Her team won.",
        "Tom Becker hired his sister. She left.",
        "Tom Becker hired a nurse. She is 40.",
        "Acme bought Globex. It was founded in 1990.",
    ],
)
def test_a_pronoun_with_two_possible_referents_keeps_the_sentence_before(text):
    assert statements(text)[-1].claim == text


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("\tPro costs $5.\n\n    Refunds are rare.\n\n    x = f(1)", ["Pro costs $5.", "Refunds are rare."]),
        ("Mars is red. I hope this helps! Let me know if you need more.", ["Mars is red."]),
        ("Thanks to rain, crops grew. Hope is a town.", ["Thanks to rain, crops grew.", "Hope is a town."]),
        (
            "## Pro plan\n- Costs $29.\n- 10 GB of storage",
            ["Pro plan: Costs $29.", "Pro plan: 10 GB of storage"],
        ),
        ("## Europe\n- Rome is in Italy\n- Costs are high.", ["Rome is in Italy", "Costs are high."]),
        ("- Pro\n  - Costs $29\n- Starter\n  - It costs $9.", ["Pro: Costs $29", "Starter costs $9."]),
        ("Here's a summary of the plans:\n- **Pro**: $49", ["Pro: $49"]),
        ("Q: Is there a trial?\nA: Yes, for 14 days.", ["Is there a trial? Yes, for 14 days."]),
    ],
)
def test_the_claims_of_a_text(text, claims):
    assert [each.claim for each in statements(text)] == claims
