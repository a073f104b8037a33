"""Saying who or what a sentence's opening pronoun stands for, by rules of thumb for English."""

import re
from dataclasses import dataclass

LONGEST_SUBJECT = 10

_OPENERS = (
    "according|additionally|after|also|although|as|at|before|between|born|by|despite|during|eventually|finally|"
    "following|for|from|furthermore|however|in|initially|known|later|located|meanwhile|moreover|on|originally|"
    "since|then|though|today|unlike|until|when|while|with"
)
# "In 1903, ", "In 1903 ", "However, ", "Later ".
_INTRODUCTION = re.compile(
    rf"(?:(?:{_OPENERS})\b[^,]{{0,80}}(?:, \d{{4}})?, |(?:in|by|since|until) \d{{4}} |(?:later|then|today|but|and) )?",
    re.IGNORECASE,
)
_PRONOUN = re.compile(r"(he|she|it|they|his|her|its|their)(?=[ ,]|['’](?:s|re|ve|d|ll)\b)", re.IGNORECASE)
# "It is true that ...", "It takes an hour to ...", "It rained": the word stands for nothing.
_EMPTY_IT = re.compile(
    r"it(?:['’]s| is| was| has been| seems| appears)(?: \w+){0,3} (?:that|whether)\b"
    r"|it(?:['’]s| is| was)(?: \w+)? (?:important|possible|impossible|necessary|easy|hard|difficult|worth)\b"
    r"|it (?:takes|took)(?: \S+){1,5} (?:to|for)\b|it (?:is |was )?(?:rain|snow)(?:s|ed|ing)\b",
    re.IGNORECASE,
)
_VERBS = frozenset(
    "am are became began bore bought broke brought built came can chose could did do does drew fell flew fought "
    "found gave grew had has have held is kept knew lay led left lost made may meant met might must paid ran rose "
    "said sang sank sat saw sent set should sold spent spoke stood struck taught thought told took was went were "
    "will won would wrote".split()
)
# Words that may stand between a subject and its verb.
_AFTER_SUBJECT = frozenset("also always first later never now often once still that then which who".split())
_JOINING = frozenset("and da de del der di du for in la le of on the van von".split())
_DETERMINERS = frozenset("a an the this that these those our my your some many most each every".split())
_NO_SUBJECT = frozenset("here i there we you what it he she they let please sure yes no".split())


@dataclass
class _Subject:
    words: str
    is_person: bool = False  # Known once a "he" or "she" has stood for it.

    def suits(self, pronoun: str) -> bool:
        tokens = self.words.split()
        several = "and" in tokens
        if pronoun in ("they", "their"):
            return several or (not self.is_person and tokens[-1].endswith("s"))
        if pronoun in ("it", "its"):
            return not self.is_person
        is_name = tokens[0].lower() not in _DETERMINERS and tokens[-1][0].isupper()
        return is_name and not several


class Referents:
    """Follows a text sentence by sentence, remembering what a pronoun may stand for."""

    def __init__(self) -> None:
        self._subjects: list[_Subject] = []

    def start_section(self, heading: str, is_title: bool) -> None:
        """A heading names the subject if it is the title or a proper name; "Early life" changes nothing."""
        heading = re.sub(r"^\d[\d.]* |^(?:About|Who (?:was|is)|What (?:was|is)) |[?:]$", "", heading)
        tokens = heading.split()
        if not tokens or len(tokens) > LONGEST_SUBJECT or _is_generic(tokens):
            return
        if is_title or all(not word[0].islower() or word in _JOINING for word in tokens):
            self._remember(heading)

    def resolve(self, sentence: str) -> str:
        """The sentence with its opening pronoun replaced, if an earlier subject suits it."""
        start = _INTRODUCTION.match(sentence).end()  # type: ignore[union-attr]
        match = _PRONOUN.match(sentence, start)
        if not match or match.group().isupper():  # "IT" and "HIS" are names.
            if subject := _subject(sentence[start:]):
                self._remember(subject)
            return sentence
        pronoun = match.group().lower()
        found = next((each for each in reversed(self._subjects) if each.suits(pronoun)), None)
        if found is None or _EMPTY_IT.match(sentence, start):
            return sentence
        found.is_person = pronoun in ("he", "she", "his", "her")
        self._remember(found.words)
        name = found.words
        if not start:
            name = name[0].upper() + name[1:]
        elif name.split()[0].lower() in _DETERMINERS:
            name = name[0].lower() + name[1:]
        if pronoun in ("his", "her", "its", "their"):
            name += "'" if pronoun == "their" and name.endswith("s") else "'s"
        return sentence[:start] + name + _spelt_out(sentence[match.end() :])

    def _remember(self, words: str) -> None:
        # "Curie" and "The tower" go on about "Marie Curie" and "The Eiffel Tower": keep the fuller name.
        short = set(words.lower().split()) - {"the"}
        known = (each for each in reversed(self._subjects) if _shortens(short, words, each.words))
        subject = next(known, _Subject(words))
        self._subjects = [*[each for each in self._subjects[-3:] if each is not subject], subject]


def _shortens(short: set[str], words: str, full: str) -> bool:
    tokens = full.lower().split()
    if "and" in tokens or "of" in tokens:
        return words.lower() == full.lower()
    return short <= set(tokens) and tokens[-1] in short


def _is_generic(tokens: list[str]) -> bool:
    generic = "answer background biography career conclusion death details facts history introduction legacy "
    generic += (
        "life notes overview summary work works years achievements awards design construction education"
    )
    return tokens[-1].lower() in generic.split()


def _spelt_out(rest: str) -> str:
    """After a name, "'s" would read as a possessive."""
    if re.match(r"['’]s\b", rest):
        return (" has" if rest[2:].startswith((" been", " got", " had", " won")) else " is") + rest[2:]
    return re.sub(r"^['’]re\b", " are", re.sub(r"^['’]ve\b", " have", rest))


def _subject(sentence: str) -> str:
    """The words before the sentence's first verb, or before the comma or bracket that follows its subject."""
    tokens = re.sub(r" ?\([^()]*\)", "", sentence).split()
    if not tokens or re.sub(r"\W.*", "", tokens[0].lower()) in _NO_SUBJECT:
        return ""
    taken: list[str] = []
    for token in tokens[: LONGEST_SUBJECT + 1]:
        if taken and _ends_subject(token, taken):
            break
        taken.append(token.rstrip(",:"))
        if token.endswith((",", ":")):
            break
    else:
        return ""
    is_bare_pointer = len(taken) == 1 and taken[0].lower() in _DETERMINERS
    return "" if is_bare_pointer else " ".join(taken).strip()


def _ends_subject(token: str, taken: list[str]) -> bool:
    last = taken[-1]
    if not token[0].islower() or last.lower() in _JOINING or last.endswith(("'s", "’s")):
        return False
    if token in _VERBS or token in _AFTER_SUBJECT:
        return True
    if last.lower() in _DETERMINERS:
        return False
    is_name = not last[0].islower() and (len(taken) > 1 or token.endswith("s"))
    return token.endswith(("ed", "ly")) or (token not in _JOINING and (is_name or token.endswith("s")))
