"""How sentences are put to the verifier."""

import re
from collections.abc import Iterator, Sequence

from zoo.checker.terms import stated
from zoo.documents import Sentence
from zoo.text.languages.codes import ENGLISH
from zoo.text.quantities import Quantity, converts, find_quantities, states

_DENIED_FIELD = re.compile(r"(?:^|(?<=; ))([^:;]{1,60}): (?i:no|false)(?=;|$)")


def passage_text(sentences: Sequence[Sentence]) -> str:
    """The sentences as running text. Titles, headings and labels stand once, before what they head."""
    parts: list[str] = []
    above: list[str] = []
    for sentence in [each for each in sentences if stated(each.text)] or sentences:
        headings = sentence.title.split(": ") if sentence.title else []
        shared = next(
            (at for at, pair in enumerate(zip(above, headings, strict=False)) if pair[0] != pair[1]),
            len(above),
        )
        parts += [f"{each}:" for each in headings[shared:]]
        text = in_prose(sentence.text)
        parts.append(text if text.rstrip("\"'”’)")[-1:] in ".!?:;。！？।؟۔" else f"{text}.")
        above = headings
    return " ".join(parts)


def in_prose(text: str) -> str:
    """`Sauna: no` as `no Sauna`. In a run of fields, verifiers overlook a `no` that follows its name."""
    return _DENIED_FIELD.sub(r"no \1", stated(text) or text)


def restated(premise: str, claim: str, languages: tuple[str, str] = (ENGLISH, ENGLISH)) -> str:
    """The premise with each value that the claim states too spelt as the claim spells it.

    Verifiers cannot convert or round: they take "300 seconds" to contradict "five minutes".
    """
    for start, end, spelling in reversed(list(_respellings(premise, claim, *languages))):
        premise = premise[:start] + spelling + premise[end:]
    return premise


def _respellings(
    premise: str, claim: str, premise_language: str, claim_language: str
) -> Iterator[tuple[int, int, str]]:
    claimed = find_quantities(claim, claim_language)
    sources = find_quantities(premise, premise_language) if claimed else ()
    for source, following in zip(sources, [*sources[1:], None], strict=False):
        for each in claimed:
            if source.kind == each.kind and states(source, each) and _is_spelt_out(source, each):
                # Across languages `days` and `day` are one unit, and the premise keeps its own word for it.
                with_unit = converts(source, each) and (
                    premise_language == claim_language or source.value != each.value
                )
                end = source.unit_end if with_unit else source.end
                if following is None or end <= following.start:
                    yield source.start, end, claim[each.start : each.unit_end if with_unit else each.end]
                break


def _is_spelt_out(source: Quantity, claimed: Quantity) -> bool:
    """Whether the claim's spelling says all that the source's does, and adds no currency or per cent sign."""
    if source.kind == "date":
        return source.date == claimed.date
    signs = [each.unit if not each.unit[-1:].isalpha() else "" for each in (source, claimed)]
    return signs[0] == signs[1]
