import pytest

from zoo.documents import read_string
from zoo.errors import UserError


def read(text):
    sentences = read_string(text, "a.yaml")[0].document().sentences
    return [(each.title, each.text, each.location.removeprefix("a.yaml, ")) for each in sentences]


def test_values_stay_as_typed_and_keep_their_keys_and_lines():
    text = """name: Orva
base: &base {land: NO, version: 1.10}
plans:
  - {<<: *base, name: Pro, trial: false, limit: ~}
  - {name: !Ref Free}
"""
    assert read(text)[1:] == [
        ("Orva: base", "land: NO", "line 2"),
        ("Orva: base", "version: 1.10", "line 2"),
        ("Orva: plans", "land: NO; version: 1.10; name: Pro; trial: no; limit: not stated", "line 4"),
        ("Orva: plans", "name: Free", "line 5"),
    ]


def test_each_of_several_documents_keeps_its_own_name():
    assert read("name: Pro\nprice: 29\n---\nname: Free\nlimits: {seats: 1}\n") == [
        ("a", "name: Pro; price: 29", "line 1"),
        ("a", "name: Free", "line 4"),
        ("a: Free: limits", "seats: 1", "line 5"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: [2\n", "not valid YAML on line 3"),
        ("a: &a [*a]", "a.yaml cannot be read"),
        (
            "k0: &k0 [x]\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(30)),
            "repeat too much",
        ),
    ],
)
def test_bad_yaml_gets_a_message(text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def test_the_title_is_normalised_as_sentences_are():
    assert read("title: Cafe\u0301\u00a0plans\nseats: 1\n")[1] == ("Caf\u00e9 plans", "seats: 1", "line 2")
