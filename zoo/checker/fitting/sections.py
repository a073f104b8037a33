"""Model-labelled examples in which only a heading, a row's labels or a range say what a sentence is about.

A true claim names that subject. A false one names the subject of a neighbouring section, file or row.
"""

import itertools
import random
import re
from collections.abc import Iterator

from zoo.checker.fitting.examples import UNSUPPORTED, Example
from zoo.checker.fitting.lookalikes import read_topic, sentence_from
from zoo.checker.splitting import whole_statement
from zoo.data.claims import Claim
from zoo.data.labels import REFUTES, SUPPORTS
from zoo.documents.in_memory import TextDocument, text_pages

NAMES = "Alder Brantley Corvin Delmar Eskil Farrow Galen Harlow Isolde Jarvik Kestrel Lindqvist Marlow"
KINDS = {
    "contractnli": (("Agreement", "Under"), ("Licence", "Under"), ("Policy", "Under"), ("Contract", "In")),
    "prose": (("Report", "In"), ("Study", "In"), ("Case", "In"), ("Project", "For"), ("Programme", "For")),
}
# Two kinds of label that together pick a row, what the row gives, and how a claim says it.
MATRICES = """
Region: Europe, Asia, Canada | Edition: desktop, mobile, server
  | Status: in beta, discontinued, on sale | The B edition is V in A
Site: Leeds, Cork, Lyon | Shift: night, morning, weekend | Grade: Band 2, Band 3, Band 5
  | The B shift in A is paid at V
Browser: Firefox, Safari, Edge | Format: AVIF, TIFF, HEIC | Support: full, partial, experimental
  | A has V support for B
Route: Tamsin, Lurin, Calder | Cabin: economy, business, sleeper | Refund: Class 1, Class 2, Class 4
  | B tickets to A have a V refund
"""
# What a scale is measured in, what each step of it gets, and how a claim says that. S is a range.
SCALES = """
The discount depends on the size of the order | units | #% | Orders of S get a discount of V
Postage depends on the parcel's weight | kg | $#.50 | Postage for a parcel of S is V
Notice depends on how long you have rented | months | # days | Tenants of S get V of notice
The fee depends on the number of guests | guests | €#0 | The fee for S is V
"""
# A row's name, the two cases that one of its cells tells apart, its values' form, and a claim.
SPLIT_CELLS = """
Attachment size | inbound, outbound | # MB | The limit on S attachments is V
Parking | weekdays, weekends | $# | Parking costs V on S
Warranty | frame, battery | # months | The S has a warranty of V
Response time | urgent, routine | # hours | S tickets get a response within V
"""
SECTION_SENTENCES, CLAIMS_PER_DOCUMENT = 5, 6

_PLAIN_SENTENCE = re.compile(r"(?:The|A|An|Any|All|Each|No|If|Some|Most|You|This|In|For) [^|:\"]{30,170}\.")
Sections = dict[str, list[str]]


def section_examples(sources: dict[str, list[Example]], count: int) -> Iterator[Example]:
    """Half from real documents of these sets, under invented headings; the rest invented throughout."""
    chance = random.Random(0)
    for number in range(count // CLAIMS_PER_DOCUMENT):
        if number % 6 == 5:
            documents, claims = _matrix(chance)
        else:
            sections, claims = _real(sources, chance) if number % 2 == 0 else _invented(chance)
            documents = _documents(sections, chance)
        for position, (text, subject, label) in enumerate(claims):
            at = text.lower().index(subject.lower())
            spans = [] if label == SUPPORTS else [(at, at + len(subject))]
            statement = whole_statement(Claim(text))
            yield Example(statement, documents, label, spans, f"section-{number}-{position}", f"{number}")


def scale_examples(count: int) -> Iterator[Example]:
    """A list of ranges, or a cell that holds two cases. A false claim takes its neighbour's value."""
    chance = random.Random(0)
    for number in range(count // 4):
        text, wording, values = (_split_cells, _scale)[number % 2](chance)
        for position in range(4):
            own, other = chance.sample(list(values), 2)
            value = values[other if position % 2 else own]
            claim = sentence_from(wording, own, value)
            at = claim.rindex(value)
            label, spans = (REFUTES, [(at, at + len(value))]) if position % 2 else (SUPPORTS, [])
            documents, name = (TextDocument("page.md", text),), f"scale-{number}"
            yield Example(whole_statement(Claim(claim)), documents, label, spans, f"{name}-{position}", name)


def _scale(chance: random.Random) -> tuple[str, str, dict[str, str]]:
    lead_in, unit, form, wording = chance.choice(SCALES.strip().splitlines()).split(" | ")
    low, high = chance.randint(2, 9), chance.randint(12, 40)
    below, above = chance.choice((("less than", "more than"), ("under", "over"), ("up to", "above")))
    ranges = f"{below} {low} {unit}", f"between {low} and {high} {unit}", f"{above} {high} {unit}"
    figures = sorted(chance.sample(range(41, 90), 3))
    values = {each: form.replace("#", str(figure)) for each, figure in zip(ranges, figures, strict=True)}
    items = (f"- {each.capitalize()}: {value}" for each, value in values.items())
    return "\n".join([f"{lead_in}:", *items]), wording, values


def _split_cells(chance: random.Random) -> tuple[str, str, dict[str, str]]:
    lines = ["| Item | Terms |", "| --- | --- |"]
    for row in chance.sample(SPLIT_CELLS.strip().splitlines(), 3):
        name, cases, form, wording = row.split(" | ")
        figures = chance.sample(range(2, 60), 2)
        values = {
            case: form.replace("#", str(each)) for case, each in zip(cases.split(", "), figures, strict=True)
        }
        cell = chance.choice((" ", ", ", " / ")).join(f"{value} ({case})" for case, value in values.items())
        lines.append(f"| {name} | {cell} |")
    return "\n".join(lines), wording, values


def _real(sources: dict[str, list[Example]], chance: random.Random) -> tuple[Sections, list]:
    name = chance.choice([*sources, "contractnli", "contractnli"])
    kind, preposition = chance.choice(KINDS.get(name, KINDS["prose"]))
    sections: Sections = {}
    groups = set()
    for example in chance.sample(sources[name], len(sources[name])):
        pages = (page for each in example.documents or () for page in text_pages(each))
        plain = [
            each.text
            for page in pages
            for each in page.document().sentences
            if _PLAIN_SENTENCE.fullmatch(each.text)
        ]
        if example.group not in groups and len(plain) >= 2:
            groups.add(example.group)
            sections[f"{chance.choice(NAMES.split())} {kind}"] = chance.sample(
                plain, min(len(plain), SECTION_SENTENCES)
            )
        if len(sections) == 3:
            break
    claims = []
    for position in range(CLAIMS_PER_DOCUMENT):
        own, other = chance.sample(list(sections), 2)
        said, subject = chance.choice(sections[own]), (own, other)[position % 2]
        said = re.sub(r" \([^()]*\)|, (?:which|who|including|but|and) .*(?=\.$)", "", said)
        text = f"{preposition} the {subject}, {said[0].lower()}{said[1:]}"
        claims.append((text, subject, SUPPORTS if subject == own else UNSUPPORTED))
    return sections, claims


def _invented(chance: random.Random) -> tuple[Sections, list]:
    _, subjects, facts = read_topic(chance)
    values = {
        (subject, fact.name): fact.form.replace("#", str(figure))
        for fact in facts
        for subject, figure in zip(subjects, chance.sample(range(2, 60), len(subjects)), strict=True)
        if subject == subjects[0] or chance.random() < 0.7
    }
    sections: Sections = {subject: [] for subject in subjects}
    for subject, fact in itertools.product(subjects, facts):
        if value := values.get((subject, fact.name)):
            sections[subject].append(sentence_from(fact.wordings[0], "this", value))
    claims = []
    for position in range(CLAIMS_PER_DOCUMENT):
        (own, name), value = chance.choice(list(values.items()))
        subject = chance.choice([each for each in subjects if each != own]) if position % 2 else own
        wordings = next(each.wordings for each in facts if each.name == name)
        label = SUPPORTS if subject == own else REFUTES if (subject, name) in values else UNSUPPORTED
        claims.append((sentence_from(chance.choice(wordings), subject, value), subject, label))
    headed = {key.removeprefix("the "): said or ["Ask us for the details."] for key, said in sections.items()}
    return {key[0].upper() + key[1:]: said for key, said in headed.items()}, claims


def _documents(sections: Sections, chance: random.Random) -> tuple[TextDocument, ...]:
    """A file for each section, or one file with a heading for each."""
    if chance.random() < 0.5:
        return tuple(
            TextDocument(f"{at}.md", f"# {key}\n\n{' '.join(said)}")
            for at, (key, said) in enumerate(sections.items())
        )
    parts = (f"## {key}\n\n{' '.join(said)}" for key, said in sections.items())
    return (TextDocument("page.md", "\n\n".join(["# Overview", *parts])),)


def _matrix(chance: random.Random) -> tuple[tuple[TextDocument, ...], list]:
    *columns, wording = chance.choice(MATRICES.strip().replace("\n  ", " ").splitlines()).split(" | ")
    names, options = zip(
        *((name, rest.split(", ")) for name, rest in (each.split(": ") for each in columns)), strict=True
    )
    rows = {key: chance.choice(options[2]) for key in chance.sample(list(itertools.product(*options[:2])), 7)}
    lines = [names, ["---"] * 3, *((*key, value) for key, value in sorted(rows.items()))]
    claims = []
    for position in range(CLAIMS_PER_DOCUMENT):
        (first, second), true = chance.choice(list(rows.items()))
        value = chance.choice([each for each in options[2] if each != true]) if position % 2 else true
        text = " ".join({"A": first, "B": second, "V": value}.get(word, word) for word in wording.split())
        claims.append((f"{text[0].upper()}{text[1:]}.", value, SUPPORTS if value == true else REFUTES))
    return (TextDocument("table.md", "\n".join(f"| {' | '.join(line)} |" for line in lines)),), claims
