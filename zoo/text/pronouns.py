"""Saying who or what a sentence's opening pronoun stands for, by rules of thumb for English."""

import re
from dataclasses import dataclass

LONGEST_SUBJECT = 10

_OPENER = (
    r"(?i:according|after|also|although|among|as|at|because|before|between|born|by|despite|during|for|from|"
    r"furthermore|having|however|in|known|later|like|meanwhile|moreover|on|over|since|then|though|throughout|"
    r"today|under|unlike|until|when|while|with|[a-z]+(?:al|ent|ate|ous)ly)\b"
)
# What may stand before the subject, tried in this order.
_INTRODUCTION = re.compile(
    r"(?:In|By|Since|Until) (?:\w+ )?\d{4},? (?!and |to )"
    r"|(?:Later|Then|Today|But|And) (?!in |that |on )"
    rf"|(?:{_OPENER}[^,]{{0,80}}(?:, \d{{4}})?, ){{1,2}}"
    # "Using a prism, Newton ...", "A member of the party, Biden ...".
    r"|(?:[A-Z][a-z]+(?:ing|ed) [a-z]|An? )[^,]{0,80}, (?=[A-Z]|it |s?he )|"
)
_PRONOUN = re.compile(r"(he|she|it|they|his|her|its|their)(?=[ ,]|['’](?:s|re|ve|d|ll)\b)", re.IGNORECASE)
_BRACKETS = re.compile(r" ?\([^()]*\)")
_KINDS = {"he": "he", "his": "he", "she": "she", "her": "she", "it": "it", "its": "it"}
_KINDS |= {"they": "they", "their": "they"}
_MEANS_EARLIER = re.compile(r"^[^,;]*? (?:it|of its)\b")
# "It is true that ...", "It takes an hour to ...", "It rained": the word stands for nothing.
_EMPTY_IT = re.compile(
    r"it(?:['’]s| is| was| has been| seems| appears)(?: \w+){0,3} (?:that|whether)\b"
    r"|it(?:['’]s| is| was)(?: \w+)? (?:important|possible|impossible|necessary|easy|hard|difficult|worth)\b"
    r"|it (?:takes|took)(?: \S+){1,5} (?:to|for)\b|it (?:is |was )?(?:rain|snow)(?:s|ed|ing)\b",
    re.IGNORECASE,
)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VERBS = _words("""
    am are became began bore bought broke brought built came can chose could did do does drew fell flew
    fought found gave grew had has have held is kept knew lay led left lost made make may meant met might
    must paid ran rose said sang sank sat saw sent set should sold spent spoke stood struck taught
    thought told took was went were will won would wrote
""")
# Words that may stand between a subject and its verb.
_AFTER_SUBJECT = _words("also always first later never now often once still that then which who")
_JOINING = _words("and da de del der di du for in la le of on the van von")
_DETERMINERS = _words("a an the this that these those our my your some many most each every")
_NO_SUBJECT = _words("here i there we you what it he she they let please sure yes no")
# Last words of headings that name an aspect of the subject, and no subject.
_ASPECTS = _words("""
    achievements answer awards background biography career conclusion construction death design details
    education facts history introduction legacy life notes overview summary work works years
""")


@dataclass
class _Subject:
    words: str
    is_heading: bool = False
    kind: str = ""  # Known once a pronoun has stood for it.

    def suits(self, kind: str) -> bool:
        if self.kind:
            return kind == self.kind or (kind == "they" and self.kind == "it")
        tokens = self.words.split()
        several = "and" in tokens and not self.is_heading
        if kind == "they":
            return "and" in tokens or tokens[-1].endswith("s")
        if kind == "it":
            return not several
        # "Marie Curie" and "The sculptor Bartholdi", but not "The Eiffel Tower".
        is_thing = len(tokens) > 1 and tokens[0].lower() in _DETERMINERS and not tokens[1][0].islower()
        return tokens[-1][0].isupper() and not several and not is_thing


class Referents:
    """Follows a text sentence by sentence, remembering what a pronoun may stand for."""

    def __init__(self) -> None:
        self._subjects: list[_Subject] = []

    def start_section(self, heading: str, is_title: bool) -> None:
        """A heading names the subject if it is the title or a proper name; "Early life" changes nothing."""
        heading = re.sub(r"^\d[\d.]* |^(?:About|Who (?:was|is)|What (?:was|is)) |[?:]$", "", heading)
        tokens = heading.split()
        if not tokens or len(tokens) > LONGEST_SUBJECT or tokens[-1].lower() in _ASPECTS:
            return
        if is_title or all(not word[0].islower() or word in _JOINING for word in tokens):
            self._remember(heading).is_heading = True

    def resolve(self, sentence: str) -> str:
        """The sentence with its opening pronoun replaced, if an earlier subject suits it."""
        start = _INTRODUCTION.match(sentence).end()  # type: ignore[union-attr]
        match = _PRONOUN.match(sentence, start)
        if not match or match.group().isupper():  # "IT" and "HIS" are names.
            earlier = self._latest("it")
            if subject := _subject(sentence[start:]):
                self._remember(subject)
            # After "Bartholdi designed it" or "Water covers most of its surface", "it" is unchanged.
            if earlier and _MEANS_EARLIER.search(sentence) and (earlier.kind or earlier.is_heading):
                self._remember(earlier.words)
            return sentence
        pronoun = match.group().lower()
        found = self._latest(_KINDS[pronoun])
        if found is None or _EMPTY_IT.match(sentence, start):
            return sentence
        found.kind = found.kind or _KINDS[pronoun]
        self._remember(found.words)
        name = found.words
        if not start:
            name = name[0].upper() + name[1:]
        elif name.split()[0].lower() in _DETERMINERS:
            name = name[0].lower() + name[1:]
        if pronoun in ("his", "her", "its", "their"):
            name += "'" if pronoun == "their" and name.endswith("s") else "'s"
        return sentence[:start] + name + _spelt_out(sentence[match.end() :])

    def _latest(self, kind: str) -> _Subject | None:
        suited = [each for each in self._subjects if each.suits(kind)]
        if kind in ("he", "she"):
            # A known person gives way only to a full name. One capital may just be a sentence's first letter.
            known = [each for each in suited if each.kind or each.is_heading or _is_full_name(each.words)]
            suited = known or suited
        return suited[-1] if suited else None

    def _remember(self, words: str) -> _Subject:
        # "Curie" and "The tower" go on about "Marie Curie" and "The Eiffel Tower": keep the fuller name.
        short = set(words.lower().split()) - {"the"}
        known = (each for each in reversed(self._subjects) if _shortens(short, words, each.words))
        subject = next(known, _Subject(words))
        if words.lower() == f"the {subject.words.lower()}":
            subject.words = words
        self._subjects = [*[each for each in self._subjects[-4:] if each is not subject], subject]
        return subject


def _is_full_name(words: str) -> bool:
    tokens = words.split()
    return 1 < len(tokens) < 6 and all(word[0].isupper() or word in _JOINING for word in tokens)


def _shortens(short: set[str], words: str, full: str) -> bool:
    tokens = full.lower().split()
    if "and" in tokens or "of" in tokens:
        return words.lower() == full.lower()
    return short <= set(tokens) and tokens[-1] in short


def _spelt_out(rest: str) -> str:
    """After a name, "'s" would read as a possessive."""
    if re.match(r"['’]s\b", rest):
        return (" has" if rest[2:].startswith((" been", " got", " had", " won")) else " is") + rest[2:]
    return re.sub(r"^['’]re\b", " are", re.sub(r"^['’]ve\b", " have", rest))


def _subject(sentence: str) -> str:
    """The words before the sentence's first verb, or before the comma or bracket that follows its subject."""
    tokens = _BRACKETS.sub("", _BRACKETS.sub("", sentence)).split()
    if re.match(_OPENER, sentence):  # An introduction whose end was not found.
        return ""
    if not tokens or re.sub(r"\W.*", "", tokens[0].lower()) in _NO_SUBJECT:
        return ""
    taken: list[str] = []
    for token, following in zip(tokens[: LONGEST_SUBJECT + 1], [*tokens[1:], ""], strict=False):
        if taken and _ends_subject(token, following, taken):
            break
        taken.append(token.rstrip(",:") or token)
        if token.endswith((",", ":")):
            break
    else:
        return ""
    is_bare_pointer = len(taken) == 1 and taken[0].lower() in _DETERMINERS
    return "" if is_bare_pointer else " ".join(taken)


def _ends_subject(token: str, following: str, taken: list[str]) -> bool:
    last = taken[-1]
    if not token[0].islower() or last.lower() in _JOINING or last.endswith(("'s", "’s")):
        return False
    if token in _VERBS or token in _AFTER_SUBJECT:
        return True
    if last.lower() in _DETERMINERS or following in _VERBS:
        return False
    # The first word has a capital anyway; as a plural it is a whole subject all the same.
    is_name = not last[0].islower() and (len(taken) > 1 or last.endswith("s"))
    return token.endswith(("ed", "ly")) or (token not in _JOINING and (is_name or token.endswith("s")))
