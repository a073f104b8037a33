"""English word classes, names and verb phrases, for deriving training rows.

None of this runs at prediction time. The tagger learns from the rows that these rules are sure of.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from zoo.data.relation_features import plain_word
from zoo.data.relation_tags import Span


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


COPULAS = _words("is are was were became becomes remains remained")
NEGATIONS = _words("not n't never")
AUXILIARIES = _words("""
    am is are was were be been being has have had having do does did will would shall should can could may
    might must ca wo 're 've 'll 'd 'm
""")
ADVERBS = _words("""
    also already again always even ever first further just later long now often once sometimes soon still then
    thus well best most
""")
DETERMINERS = _words("a an the this these those its his her their our my your both some several")
PREPOSITIONS = _words("""
    about above across against along alongside among around as at behind below beside between beyond by down
    during for from in inside into near of off on onto out outside over through throughout to toward towards
    under up upon via with within without
""")
CONJUNCTIONS = _words("and or nor")
RELATIVES = _words("who which that whose whom where")
SUBORDINATORS = _words(
    "after although because before but if since so though until when whereas whether while"
)
PRONOUNS = _words("he she it they we i you him them this these those who which that")
FUNCTION_WORDS = (
    AUXILIARIES | DETERMINERS | PREPOSITIONS | CONJUNCTIONS | RELATIVES | SUBORDINATORS | PRONOUNS | NEGATIONS
)
# An entity recogniser leaves these out of a name, though they have capitals.
_NOT_NAMES = _words("""
    mr. mrs. ms. dr. sir prof. professor president prime minister senator sen. rep. gov. governor king queen
    judge chairman captain pope lord january february march april may june july august september october
    november december jan. feb. aug. sept. oct. nov. dec. monday tuesday wednesday thursday friday saturday
    sunday figure q
""")
_INSIDE_NAMES = _words("& de van von del da du")
_NAMED_WITH_OF = _words("""
    academy bank battle board church college council court department house institute isle kingdom ministry
    museum office republic school society states treaty university
""")
_PARTICIPLE = re.compile(r"[a-z-]{2,}(ed|ing)|born|built|held|known|led|made|set|shot|sold|written")
LONGEST_PHRASE = 10


def plain_words(tokens: Sequence[str]) -> list[str]:
    return [plain_word(token).lower() or token for token in tokens]


def is_participle(word: str) -> bool:
    """Or a regular past tense, which looks the same."""
    return word not in FUNCTION_WORDS and bool(_PARTICIPLE.fullmatch(word))


def is_content_word(token: str) -> bool:
    """In lower case, so no name."""
    return token[0].islower() and token not in FUNCTION_WORDS


class NameFinder:
    """Takes runs of capitalised words for names. The corpus says whether a sentence's first word is one."""

    def __init__(self, sentences: Iterable[Sequence[str]]) -> None:
        self._counts = Counter(token for tokens in sentences for token in tokens[1:])

    def __call__(self, tokens: Sequence[str]) -> list[Span]:
        words = plain_words(tokens)
        names: list[Span] = []
        for at, (token, word) in enumerate(zip(tokens, words, strict=True)):
            if not token[:1].isupper() or word in _NOT_NAMES or (word in FUNCTION_WORDS and token != "US"):
                continue
            opens_sentence = at == 0 or words[at - 1] in ('"', ":", ".")
            if opens_sentence and self._counts[word] >= max(1, self._counts[token]):
                continue
            end = names[-1][1] if names else -2
            is_joined = end == at - 1 and (
                words[end] in _INSIDE_NAMES or (words[end] == "of" and words[end - 1] in _NAMED_WITH_OF)
            )
            names.append((names.pop()[0] if end == at or is_joined else at, at + 1))
        return names


def phrase_start(words: Sequence[str], start: int, limit: int) -> int | None:
    """Where the verb group ("has not yet agreed to sell") of the word at `start` begins, from `limit` on."""
    if start > limit and words[start - 1] == "to":
        opening = start - 2
        is_verb = opening >= limit and (is_participle(words[opening]) or words[opening].endswith("s"))
        governs = is_verb and words[opening].isalpha() and words[opening - 1] not in DETERMINERS
        begins = phrase_start(words, opening, limit) if governs else None
        # Further from its subject, "to" mostly gives a purpose, and the word before it is a noun.
        return begins if begins is not None and all(map(_is_adverb, words[limit:begins])) else None
    for at in range(start - 1, limit - 1, -1):
        if words[at] in AUXILIARIES or words[at] in NEGATIONS:
            return phrase_start(words, at, limit)
        if not _is_adverb(words[at]):
            break
    return start


def phrase_end(tokens: Sequence[str], end: int, argument: int) -> int | None:
    """After the last preposition that leads from a verb to its argument; None if a clause may end first."""
    gap = plain_words(tokens[end:argument])
    for at, word in enumerate(gap):
        in_a_date = word == "," and at > 0 and gap[at - 1].isdecimal()
        is_plain = word[0].isalnum() or word == '"' or in_a_date
        opens_clause = word in AUXILIARIES | CONJUNCTIONS | RELATIVES | SUBORDINATORS | PRONOUNS | NEGATIONS
        is_verb = is_participle(word) and at > 0 and gap[at - 1] not in DETERMINERS
        if not is_plain or opens_clause or is_verb:
            return None
    taken = max((at + 1 for at, word in enumerate(gap) if word in PREPOSITIONS), default=0)
    modifiers = [word for word in gap[taken:] if word != '"']
    if taken > LONGEST_PHRASE or len(modifiers) > 4 or not DETERMINERS.isdisjoint(modifiers[1:]):
        return None
    return end + taken


def full_phrase(tokens: Sequence[str], head: Span, first: Span, second: Span) -> Span | None:
    """The phrase around a relation's head, or None where the rules cannot tell."""
    words = plain_words(tokens)
    limit = max((end for _, end in (first, second) if end <= head[0]), default=0)
    start = phrase_start(words, head[0], limit)
    if start is None:
        return None
    if head[0] < first[0]:
        # "The song was recorded by Lena" must not give <Lena, was recorded, The song>.
        negations = [at for at in range(start, head[0]) if words[at] in NEGATIONS]
        return min(negations, default=head[0]), head[1]
    if second[0] < head[1]:
        return start, head[1]
    end = phrase_end(tokens, head[1], second[0])
    return (start, end) if end == second[0] else None


def _is_adverb(word: str) -> bool:
    return word in ADVERBS or word == "yet" or word.endswith("ly")
