"""Whether a full stop belongs to an abbreviation, going by the words on either side of it."""

import re

from zoo.text.languages.words import stop_words, word_spans


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# None of these is a word as well, in either case.
ABBREVIATIONS = _words("""
    abbr abs acad admin al alt amer anal approx appx assn assoc asst atty aug ave avg bldg blvd bros bzw ca
    capt cf ch chap chem cir cmdr co col comm corp ct dec dept dist div dr eds eg eq eqn eqs esp est etc excl
    ext feb fr ft gen ggf govt hon hr hrs ibid ie inc incl inst intl jan jr jul jun lt ltd maj messrs mfg mgr
    misc mlle mme mr mrs ms mt natl nos nov nr oct orig pp ppl prof pt pts pty qty ref refs resp rev rd sci
    sen sep sept seq sgt soc sp spp sq sr sra srta ssp st ste subsec subsp supp suppl tbl tel univ usw var vgl
    viz vol vols vs yr yrs
""")
# These are words too, or often end a sentence. They are abbreviations before a number.
BEFORE_A_NUMBER = _words("""
    app apr art c cl ed ex exh fig figs mar max min n no op p par para reg regs s sch sec secs sect stat tab
""")
# Words that are rarely written with a capital, except at the start of a sentence.
OPENERS = _words("""
    A After All Also Although An And As At Because Before Both But By Each For From He Her Here His How
    However I If In It Its Many Most My No Not On Our She Since So Some That The Their Then There These They
    This Those To We What When Where Which While Who Why With Yes You Your
""")

# These write an ordinal number with a full stop.
ORDINAL_STOP = _words("cs da de et fi hr hu lv no pl sk sl sr tr")

_LAST_WORDS = re.compile(r"(?:(\w+)\. )?(?<![\w'’])(\w+)\.(?: ?\[[\w, –-]+\])*$")
_NEXT_WORD = re.compile(r"[\"“‘'*_]*(\w*)(\.?)")
_NUMBER = re.compile(r"[\[(]?(?:[$€£~§]? ?\d|[A-Z]\.?\d|[IVX]{2,}\b)")
_SHORT_NAME = re.compile(r"[A-Z][a-z]{1,5}\.,? (?:\d|[A-Z][a-z]{0,5}\.)")
_GERMAN_DATE = re.compile(r"(?:Januar|Februar|März|Mai|Juni|Juli|Oktober|Dezember|Jahrhunderts?)\b")


def opens_a_sentence(text: str) -> bool:
    word, stop = _NEXT_WORD.match(text).groups()  # type: ignore[union-attr]
    return word in OPENERS and not (stop and len(word) == 1)


def is_abbreviation(before: str, after: str) -> bool:
    """Whether the sentence goes on after the full stop in which `before` ends."""
    last = _LAST_WORDS.search(before)
    if not last or opens_a_sentence(after):
        return False
    earlier, word = last.groups("")
    following = _NEXT_WORD.match(after)[1]  # type: ignore[index]
    if word.isdecimal():
        return len(word) < 3 and bool(_GERMAN_DATE.match(after))
    # In capitals it is an acronym or a state, such as "MS" or "CA".
    if word.lower() in ABBREVIATIONS and not word.isupper():
        return word not in ("etc", "ms", "ft", "hr", "hrs", "yrs") or not following[:1].isupper()
    if word.lower() in BEFORE_A_NUMBER and _NUMBER.match(after):
        return True
    if not word.isalpha() or len(word) > 7:
        return False
    if word.istitle():
        # The names of journals and law reports: "J. Biol. Chem. 12", "Fed. Reg. 3".
        follows_one = earlier.istitle() and len(earlier) < 7 and not following[:1].isupper()
        if follows_one or _SHORT_NAME.match(after):
            return True
    # A writer who uses capitals would have opened a new sentence with one.
    return len(word) < 6 and following.isalpha() and following.islower() and not before.islower()


def goes_on(before: str, after: str, language: str) -> bool:
    """The same for a language other than English, where the splitter knows fewer abbreviations."""
    last, following = [*word_spans(before)][-1:], next(word_spans(after), None)
    if not before.endswith(".") or not last or not following:
        return False
    word, next_word = before[slice(*last[0])], after[slice(*following)]
    if after[0] in "-,;" or (after[0].islower() and not before.islower()):
        return True
    if next_word.istitle() and next_word.lower() in stop_words(language):
        return False
    if word.isdecimal():
        return len(word) < 3 and language in ORDINAL_STOP
    # An initial, or a title. Where a danda ends sentences, a full stop is little else.
    is_short = len(word) <= (3 if "\u0900" <= word[0] <= "\u09ff" else 1)
    return is_short and last[0][1] == len(before) - 1 and not word.islower() and language != "ko"
