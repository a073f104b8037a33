"""Model-labelled examples about invented documents in which several things are described in the same words.

Price lists, policies and accounts are like that, and a wrong claim about them is often made of true pieces:
one plan's name with another's limit. Verifiers learn from prose, where that is rare, and let it through.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

from zoo.checker.fitting.examples import UNSUPPORTED, Example
from zoo.checker.splitting import whole_statement
from zoo.data.claims import Claim
from zoo.data.labels import NOT_ENOUGH_INFO, REFUTES, SUPPORTS
from zoo.documents.in_memory import TextDocument

# A title and its subjects, and then a fact on each line: its column's name, the form of its value, and two
# wordings. A word in braces after a slash is one that changes the fact.
TOPICS = """
Hosting plans | the Starter plan, the Team plan, the Studio plan, the Enterprise plan
Storage | # GB | S includes V of {storage/memory} | With S you get V of {storage/memory}
Monthly price | $# | S costs V per {month/week} | The {monthly/annual} price of S is V
Availability | 99.#% | We promise V availability for S | S comes with a promise of V availability

Staff rules | full-time staff, part-time staff, apprentices, contractors
Notice period | # days | S must give V of {written/verbal} notice | The notice period for S is V
Training budget | €#0 | S may spend V a year on {training/travel}
  | The yearly {training/travel} budget of S is V
Probation | # weeks | Probation for S lasts V from the {start/interview} date | S are on probation for V

Shipping | standard parcels, express parcels, oversize parcels, letters
Weight limit | #.5 kg | S may weigh up to V {including/excluding} packaging | The weight limit for S is V
Claims | # days | Claims for S must be made within V of {dispatch/payment}
  | For S you have V after {dispatch/payment} to claim
Insurance | £#0 | S are insured against {loss/delay} for V | Cover for the {loss/delay} of S is V

Trial results | the placebo group, the low-dose group, the high-dose group, the surgery group
Patients | #7 patients | S had V at {enrolment/discharge} | There were V in S at {enrolment/discharge}
Response rate | #.4% | The {response/relapse} rate in S was V | In S, V of patients {responded/relapsed}
Follow-up | # months | S was followed for a {median/minimum} of V | {Median/Minimum} follow-up in S was V

Service limits | the upload service, the search service, the billing service, the export service
Timeout | # seconds | Requests to S time out after V | The {request/session} timeout of S is V
Size limit | # MB | S accepts {files/messages} of up to V | The largest {file/message} that S takes is V
Rate limit | #00 calls | S allows V per {minute/second} | You can make V a {minute/second} to S

Accounts | 2017, 2018, 2019, 2022
Net sales | $#,418,226 | {Net/Gross} sales were V in S | In S the company had {net/gross} sales of V
Operating costs | $#.37 million | {Operating/Legal} costs came to V in S
  | The {operating/legal} costs for S were V
Employees | #15 people | The company employed V at the {end/start} of S
  | At the {end/start} of S it had a staff of V

Ferries | the Lurin ferry, the Calder ferry, the Norvik ferry, the Tamsin ferry
Capacity | #20 passengers | S carries V on {weekdays/holidays}
  | On {weekdays/holidays} there is room for V on S
Crossing | # minutes | S crosses in V in {summer/winter} | The {summer/winter} crossing on S takes V
Adult fare | $#.50 | An {adult/student} ticket for S costs V | {Adults/Students} pay V on S
"""
CLAIMS_PER_DOCUMENT = 6
FAULTS = ("", "", "", "", "other's value", "other's value", "near miss", "other word", "unsaid", "unsaid")


class Fact(NamedTuple):
    name: str
    form: str
    wordings: list[str]


def read_topic(chance: random.Random) -> tuple[str, list[str], list[Fact]]:
    """A random topic's title, two or three of its subjects, and its facts."""
    head, *lines = chance.choice(TOPICS.strip().split("\n\n")).replace("\n  ", " ").splitlines()
    title, names = head.split(" | ")
    facts = [Fact(name, form, wordings) for name, form, *wordings in (line.split(" | ") for line in lines)]
    return title, chance.sample(names.split(", "), chance.choice((2, 3, 3))), facts


def lookalike_examples(count: int) -> Iterator[Example]:
    chance = random.Random(0)
    for number in range(count // CLAIMS_PER_DOCUMENT):
        title, subjects, facts = read_topic(chance)
        values = {
            (subject, fact.name): fact.form.replace("#", str(figure))
            for fact in facts
            for subject, figure in zip(subjects, chance.sample(range(2, 60), len(subjects)), strict=True)
        }
        # One fact is left unsaid, though the same is said of the other subjects.
        unsaid = subjects[0], facts[number % len(facts)].name
        said = {key: value for key, value in values.items() if key != unsaid}
        is_prose = number % 5 < 3
        text = (
            _prose(subjects, facts, said, number % 5)
            if is_prose
            else _table(subjects, facts, said, number % 2 == 1)
        )
        documents = (TextDocument("page.md", f"# {title}\n\n{text}"),)
        for position in range(CLAIMS_PER_DOCUMENT):
            fault = chance.choice(FAULTS)
            subject, name = unsaid if fault == "unsaid" else chance.choice(list(said))
            fact = next(each for each in facts if each.name == name)
            others = [value for key, value in said.items() if key[1] == name and key[0] != subject]
            wording = fact.wordings[0] if chance.random() < 0.4 else fact.wordings[1]
            if not is_prose and "{" in wording and not _is_in_name(wording, name):
                continue  # The table does not say that much.
            value, label = said.get((subject, name), ""), SUPPORTS
            if fault in ("other's value", "unsaid") and others:
                value, label = chance.choice(others), REFUTES if value else NOT_ENOUGH_INFO
            elif fault == "near miss":
                value, label = _near_miss(value, chance), REFUTES
            changes_word = fault == "other word" and "{" in wording and "{" in fact.wordings[0]
            claim = sentence_from(wording, subject, value, changes_word)
            wrong = (
                wording.split("/")[1].split("}")[0] if changes_word else value if label != SUPPORTS else ""
            )
            spans = (
                [(claim.index(wrong), claim.index(wrong) + len(wrong))] if wrong and wrong in claim else []
            )
            if spans or not wrong:
                label = UNSUPPORTED if changes_word else label
                statement = whole_statement(Claim(claim))
                yield Example(statement, documents, label, spans, f"lookalike-{number}-{position}", title)


def sentence_from(wording: str, subject: str, value: str, changes_word: bool = False) -> str:
    words = [
        {"S": subject, "V": value}.get(word.rstrip(","), word.rstrip(",")) + "," * word.endswith(",")
        for word in wording.split()
    ]
    text = " ".join(word.strip("{}").split("/")[changes_word] if "{" in word else word for word in words)
    return f"{text[0].upper()}{text[1:]}."


def _is_in_name(wording: str, name: str) -> bool:
    return wording.split("{")[1].split("/")[0].lower()[:5] in name.lower()


def _near_miss(value: str, chance: random.Random) -> str:
    end = max(at for at, character in enumerate(value) if character.isdigit()) + 1
    if "." in value and chance.random() < 0.7:
        return value[:end] + chance.choice((value[end - 1].replace("0", "5"), "9")) + value[end:]
    return f"{value[: end - 1]}{(int(value[end - 1]) + chance.choice((1, 2, 8))) % 10}{value[end:]}"


def _prose(subjects: list[str], facts: list[Fact], said: dict[tuple[str, str], str], layout: int) -> str:
    """By subject, by fact, or with all of a fact's values in one sentence."""
    sentences = [
        [
            sentence_from(fact.wordings[0], each, said[each, fact.name])
            for each in subjects
            if (each, fact.name) in said
        ]
        for fact in facts
    ]
    if layout == 2:
        return "\n\n".join(", while ".join(each[:-1] for each in own) + "." for own in sentences)
    if layout == 1:
        return "\n\n".join(
            f"## {fact.name}\n\n{' '.join(own)}" for fact, own in zip(facts, sentences, strict=True)
        )
    return " ".join(each for own in sentences for each in own)


def _table(subjects: list[str], facts: list[Fact], said: dict[tuple[str, str], str], is_turned: bool) -> str:
    rows = [["Item", *(fact.name for fact in facts)]]
    rows += [
        [each.removeprefix("the "), *(said.get((each, fact.name), "") for fact in facts)] for each in subjects
    ]
    head, *body = zip(*rows, strict=True) if is_turned else rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))
