"""Finding the page titles that a text mentions, by looking its runs of words up in the index."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from zoo.retrieval import words
from zoo.retrieval.index import Index

LONGEST_MENTION = 10
LONGEST_LOWER_CASE_MENTION = 5
# Bounds the lookups for a very long text, whose later words still count in the search by BM25.
MOST_WORDS = 120


@dataclass(frozen=True)
class Mention:
    """Words `start` to `end` of a text, which some page has as its title."""

    name: str
    start: int
    end: int
    written: tuple[str, ...]
    capitalised: bool
    nested: bool  # Part of a longer mention, like York in New York.
    opens: bool  # The text starts with it, as a claim does with its subject.
    idf: float

    @property
    def prominence(self) -> tuple[bool, bool, float, int]:
        return not self.nested, self.capitalised, self.idf, -self.start

    def spells(self, title: str) -> bool:
        """Whether the words are the title's own and not only their stems: `Universal` is not `University`."""
        written = words.words_and_stems(words.split_qualifier(title)[0])[0][-len(self.written) :]
        return [word.casefold() for word in written] == [word.casefold() for word in self.written]


def find_mentions(index: Index, text: str) -> list[Mention]:
    """One mention for each title that `text` holds, the most prominent first."""
    written, stems = (each[:MOST_WORDS] for each in words.words_and_stems(text))
    stop = [word.lower() in words.STOP_WORDS for word in written]
    capital = [not word[0].islower() for word in written]
    names = {(start, end): " ".join(stems[start:end]) for start, end in _spans(stop, capital)}
    known = index.known_titles(set(names.values()))
    spans = [span for span, name in names.items() if name in known]
    mentions = []
    for start, end in spans:
        in_longer = any(low <= start and end <= high and high - low > end - start for low, high in spans)
        mentions.append(
            Mention(
                name=names[start, end],
                start=start,
                end=end,
                written=tuple(written[start:end]),
                capitalised=capital[start] and (start > 0 or not all(stop[start:end])),
                nested=in_longer,
                opens=start == 0 or (start == 1 and stems[0] in words.ARTICLES),
                idf=sum(index.idf(stems[at]) for at in range(start, end) if not stop[at]),
            )
        )
    mentions.sort(key=lambda mention: mention.prominence, reverse=True)
    return list({mention.name: mention for mention in reversed(mentions)}.values())[::-1]


def short_names(text: str, mentions: list[Mention]) -> Iterator[Mention]:
    """Runs of capitalised words that are no title, but may be part of one: `Einstein`, `Evergreen Park`."""
    written, stems = (each[:MOST_WORDS] for each in words.words_and_stems(text))
    taken = {at for each in mentions if each.capitalised for at in range(each.start, each.end)}
    is_name = [not word[0].islower() and word.lower() not in words.STOP_WORDS for word in written]
    for found, group in itertools.groupby(range(len(written)), is_name.__getitem__):
        run = list(group)
        start, end = run[0], run[-1] + 1
        if found and not taken.issuperset(run) and any(word[0].isupper() for word in written[start:end]):
            name, spelling = " ".join(stems[start:end]), tuple(written[start:end])
            yield Mention(name, start, end, spelling, start > 0, nested=False, opens=start == 0, idf=0.0)


def _spans(stop: list[bool], capital: list[bool]) -> Iterator[tuple[int, int]]:
    for start in range(len(stop)):
        longest = LONGEST_MENTION if capital[start] else LONGEST_LOWER_CASE_MENTION
        for end in range(start + 1, min(start + longest, len(stop)) + 1):
            # In a large corpus nearly every stop word is some page's title; only a capital makes it a name.
            if not all(stop[start:end]) or capital[start]:
                yield start, end
