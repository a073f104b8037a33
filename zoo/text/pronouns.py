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
# Verbs that open a line whose subject is its heading.
_BARE_VERBS = _words("""
    accepts allows based born built comes contains costs covers died does founded gives has holds includes is
    lasts launched lives located makes needs offers opens provides released requires runs ships starts
    supports takes uses was weighs works
""")
_PEOPLE = {
    "he": _words("brother father he husband king man mr nephew son uncle"),
    "she": _words("aunt daughter mother mrs ms niece queen she sister wife woman"),
}
_ROLE = re.compile(
    r"(?<!is )(?<!as )\b(?:an?|his|her|their|\w+['’]s) (?:\w+ )?(assistant|aunt|boss|brother|colleague"
    r"|customer|daughter|doctor|father|friend|husband|lawyer|man|manager|mother|nephew|niece|nurse|partner"
    r"|sister|son|student|teacher|uncle|wife|woman)\b",
    re.IGNORECASE,
)
_NAME = re.compile(r"\b[A-ZÀ-ÖØ-ÞĀ-Ž][\w-]+(?: [A-ZÀ-ÖØ-ÞĀ-Ž][\w-]+)*")
# After these a name is a place, a time or a description, for which no pronoun is likely to stand.
_BEFORE_NO_REFERENT = _words("a across an around at during in into near on since throughout until")
_COUNTS = _words("two three four five six seven eight nine ten many several")
_BEFORE_NO_THING = _words("after about for from of")


def is_aspect(heading: str) -> bool:
    """Whether a heading such as "Early life" or "Key facts:" names no subject."""
    return heading.rstrip(":").rpartition(" ")[2].lower() in _ASPECTS


def opens_with_pronoun(sentence: str) -> bool:
    return bool(_PRONOUN.match(sentence)) and not sentence[:2].isupper()


def lacks_subject(sentence: str, may_lack_verb: bool) -> bool:
    """Whether it opens with its verb (`Costs $29`) or, if that may be, has none (`10 GB of storage`)."""
    first, second, *_ = *sentence.lower().split(), "", ""
    if first in _BARE_VERBS and second not in _VERBS and not second.endswith("ed"):
        return True
    has_verb = any(word in _VERBS for word in sentence.split()) or _subject(sentence)
    return may_lack_verb and (not sentence[0].isalpha() or not has_verb) and not sentence.endswith(".")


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
        self._before = ""

    def start_section(self, heading: str, is_title: bool) -> None:
        """A heading names the subject if it is the title or a proper name; "Early life" changes nothing."""
        heading = re.sub(r"^\d[\d.]* |^(?:About|Who (?:was|is)|What (?:was|is)) |[?:]$", "", heading)
        tokens = heading.split()
        if not tokens or len(tokens) > LONGEST_SUBJECT or is_aspect(heading):
            return
        if is_title or all(not word[0].islower() or word in _JOINING for word in tokens):
            self._remember(heading).is_heading = True
            self._before = ""

    def resolve(self, sentence: str) -> str:
        """The sentence with its opening pronoun replaced, if one earlier subject suits it.

        If the sentence before offers another, a guess could refute a true statement. That sentence is then
        put in front, and the pronoun stays.
        """
        start = _INTRODUCTION.match(sentence).end()  # type: ignore[union-attr]
        match = _PRONOUN.match(sentence, start)
        is_pronoun = match and not match.group().isupper() and not _EMPTY_IT.match(sentence, start)
        if match and is_pronoun and self._is_in_doubt(_KINDS[match.group().lower()]):
            return f"{self._before} {sentence}"
        self._before = self._substituted(sentence, start, match)
        return self._before

    def _is_in_doubt(self, kind: str) -> bool:
        found = self._latest(kind)
        meant = set(re.findall(r"[\w-]+", found.words)) if found else set()
        others = {each.words for each in self._subjects if each.kind and not each.suits(kind)}
        return any(
            not set(name.split()) <= meant and name not in others for name in _candidates(self._before, kind)
        )

    def _substituted(self, sentence: str, start: int, match: re.Match[str] | None) -> str:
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


def _candidates(sentence: str, kind: str) -> list[str]:
    """The names and roles in a sentence for which a pronoun of this kind might stand."""
    sentence = _BRACKETS.sub("", sentence)
    is_person = kind in _PEOPLE
    opposite = _PEOPLE["he" if kind == "she" else "she"]
    found = [each for each in _ROLE.findall(sentence) if is_person and each not in opposite]
    for match in _NAME.finditer(sentence):
        name, words = match.group(), match.group().lower().split()
        before = ["", "", *re.findall(r"\w+", sentence[max(0, match.start() - 100) : match.start()].lower())][
            -2:
        ]
        is_single = len(words) == 1
        if not match.start():  # A capital here may be only the sentence's.
            is_name = _subject(sentence) == name and not name.endswith("s") if is_single else True
            suits = is_person and is_name and words[0] not in _DETERMINERS | opposite
        elif before[1] in _BEFORE_NO_REFERENT or (is_single and before[1] in ("is", "was", "are", "were")):
            suits = False
        elif is_person:
            is_counted = before[1] in _COUNTS or before[1].isdecimal()
            suits = before[1] != "the" and not is_counted and not opposite & {*before, words[0]}
        else:
            word = before[0] if before[1] == "the" else before[1]
            is_aside = word in _BEFORE_NO_REFERENT | _BEFORE_NO_THING | {"is", "was"}
            is_author = before[1] == "by" and not is_single
            suits = not is_aside and not is_author and (kind == "it" or name.endswith("s"))
        found += [name] * bool(suits)
    return found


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
