"""Labelling the pairs of names in an English sentence, from the relations that its rows mark.

Labelled rows have whole phrases as entities, and raw text gives names. Were only the unrelated pairs names, a
tagger would learn that names are never related. So related ones are derived too, in the same sentences.
The rows of a sentence never mark all of its relations, so a pair that no rule is sure of is left out.
"""

import itertools
import re
from collections.abc import Iterator, Sequence

from zoo.data.relation_tags import Span, overlap
from zoo.data.relations import RelationRow
from zoo.families.lorem import english
from zoo.families.lorem.english import (
    AUXILIARIES,
    CONJUNCTIONS,
    COPULAS,
    DETERMINERS,
    PREPOSITIONS,
    PRONOUNS,
    RELATIVES,
    SUBORDINATORS,
)

_NATIONALITY = re.compile(r".*(an|ish|ese|ic|i|ch|ek|ss)")


def label_name_pairs(rows: Sequence[RelationRow], names: Sequence[Span]) -> Iterator[RelationRow]:
    """A row for each sure pair of `names`, in the order of the text. `rows` are those of one sentence."""
    sentence = _Sentence(rows, names)
    for first, second in itertools.combinations(names, 2):
        if related := sentence.related(first, second):
            yield related
        elif sentence.is_unrelated(first, second):
            yield rows[0].unrelated(first, second)


def _inside(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


class _Sentence:
    def __init__(self, rows: Sequence[RelationRow], names: Sequence[Span]) -> None:
        self.tokens, self.names = rows[0].tokens, names
        self.words = english.plain_words(self.tokens)
        self.clauses = [(row, row.relation) for row in rows if row.relation]
        self.subject_of = {
            name: [(row, verb) for row, verb in self.clauses if self._is_subject(name, row, verb)]
            for name in names
        }

    def related(self, first: Span, second: Span) -> RelationRow | None:
        """By the relation of `first` that stands nearest before `second`."""
        before = [(row, verb) for row, verb in self.subject_of[first] if verb[1] <= second[0]]
        if (
            not before
            or self._is_modifier(second)
            or self.subject_of[second]
            and not self._ends_phrase(second)
        ):
            return None
        row, verb = max(before, key=lambda clause: (clause[1][0], clause[0].has_head))
        leader = self._list_start(second, verb[1])
        if leader != second and not _inside(second, row.entities[1]):
            return None
        end = english.phrase_end(self.tokens, verb[1], leader[0])
        if end is None or self._word(second[1]) in AUXILIARIES:
            return None
        if any(verb[1] <= other[0] < second[0] for _, other in self.clauses):
            return None
        # With no preposition before it, a name is the verb's object or the subject of a reported clause.
        if end == verb[1] and not (self._ends_phrase(second) or second[1] + 1 == row.entities[1][1]):
            return None
        start = english.phrase_start(self.words, verb[0], first[1])
        return row.between(first, second, None if start is None else (start, end))

    def is_unrelated(self, first: Span, second: Span) -> bool:
        """Whether no words of the sentence make a true triple with `first` as its subject."""
        gap = range(first[1], second[0])
        if any(row.entities == (first, second) for row, _ in self.clauses):
            return False
        if not any(english.is_content_word(self.tokens[at]) or self.words[at] in AUXILIARIES for at in gap):
            return True
        if not self.subject_of[first]:
            return self._is_no_subject(first)
        own = [verb for _, verb in self.subject_of[first] if verb[1] <= second[0]]
        if not own:
            return False
        if self._is_modifier(second):
            return True
        # After "Ida is a chemist who" or "Ida left and she", the clause is still about Ida.
        said = self.words[max(own)[0] : second[0]]
        if not COPULAS.isdisjoint(said[:1]) or not (PRONOUNS - RELATIVES).isdisjoint(said):
            return False
        return self._in_another_clause(first, second, max(own))

    def _in_another_clause(self, first: Span, second: Span, verb: Span) -> bool:
        said = self.words[verb[1] : second[0]]
        if self.subject_of[second] and not self._ends_phrase(second) or self._word(second[1]) in AUXILIARIES:
            return True
        if not RELATIVES.isdisjoint(said):
            return True
        # Some rows make the verb's object the subject of a participle that belongs to the first subject.
        return any(
            verb[1] <= row.entities[0][0] < other[0] < second[0]
            and not overlap(row.entities[0], first)
            and not self.words[other[0]].endswith("ing")
            and CONJUNCTIONS.isdisjoint(self.words[row.entities[0][1] : second[0]])
            for row, other in self.clauses
        )

    def _word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else "."

    def _ends_phrase(self, name: Span) -> bool:
        after = self._word(name[1])
        return not after[0].isalpha() or after in PREPOSITIONS | CONJUNCTIONS | RELATIVES | SUBORDINATORS

    def _is_modifier(self, name: Span) -> bool:
        """As in "Ida's son" and "a Polish chemist"."""
        after = self._word(name[1])
        if after in ("'s", "'"):
            return True
        before_noun = after != "." and english.is_content_word(self.tokens[name[1]])
        if not before_noun or self.subject_of.get(name) or english.is_participle(after):
            return False
        return bool(_NATIONALITY.fullmatch(self.words[name[1] - 1])) or self._word(name[0] - 1) in ("a", "an")

    def _list_start(self, name: Span, limit: int) -> Span:
        """The first name, from `limit` on, of the list that this one is in."""
        for other in reversed(self.names):
            joint = self.words[other[1] : name[0]]
            if limit <= other[0] < name[0] and joint and set(joint) <= {",", "the", *CONJUNCTIONS}:
                name = other
        return name

    def _is_subject(self, name: Span, row: RelationRow, verb: Span) -> bool:
        subject = row.entities[0]
        if name[1] > verb[0] or self._word(name[1]) in ("'s", "'"):
            return False
        if not _inside(name, subject):
            return self._describes(subject, name)
        opening = self._list_start(name, subject[0])[0]
        is_governed = self._word(opening - 1) in PREPOSITIONS or any(
            word in PREPOSITIONS | RELATIVES | AUXILIARIES or word in (",", "(")
            for word in self.words[subject[0] : opening]
        )
        return not is_governed and (name[1] == subject[1] or self._ends_phrase(name))

    def _describes(self, phrase: Span, name: Span) -> bool:
        """As "a film" does in "Vertigo (1958) is a film directed by"."""
        link = re.sub(r"\(.*\) ?", "", " ".join(self.words[name[1] : phrase[0] + 1])).split()
        is_equated = len(link) > 1 and link[0] in COPULAS and link[1] in DETERMINERS
        return is_equated and PREPOSITIONS.isdisjoint(link) and len(link) < 6 and not self._is_governed(name)

    def _is_governed(self, name: Span) -> bool:
        """By a preposition. "as" may open a clause."""
        before = name[0] - 1 - (self._word(name[0] - 1) in DETERMINERS)
        return self._word(before) in PREPOSITIONS - {"as"}

    def _is_no_subject(self, name: Span) -> bool:
        """Not even of a relation that the rows leave unmarked."""
        if self._is_modifier(name):
            return True
        after = self._word(name[1] + (self._word(name[1]) in (",", "(", '"')))
        is_described = self._word(name[1]) in (",", "(") and (
            after in DETERMINERS or english.is_participle(after)
        )
        if after in RELATIVES or (is_described and name[0] > 3):
            return False
        if self._is_governed(name):
            return True
        if not self._ends_phrase(name) or after in AUXILIARIES or english.is_participle(after):
            return False
        leader = self._list_start(name, 0)
        return any(
            _inside(name, row.entities[1]) and english.phrase_end(self.tokens, verb[1], leader[0]) is not None
            for row, verb in self.clauses
            if verb[1] <= leader[0]
        )
