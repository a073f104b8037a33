"""The FEVER dump's spelling: escaped page ids and tokenised sentences, to and from natural text."""

import re
import unicodedata

from zoo.text.sentences import tidy

ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "-COLON-": ":",
}

_ESCAPE = re.compile("|".join(ESCAPES))
_SQUARE_SPAN = re.compile(r"\[[^\[\]]*\]")
_REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        # What is left in round brackets once a pronunciation has gone: "( French : ; 1802 )", "( , )".
        (r"\( ?(?:(?:[\w-]+ ){1,3}: (?=[,;)])|[,;] ?)+", "( "),
        (r"[,;:](?: ?[,;])* ?(?=\))|, ?(?=[,;])", ""),
        (r" ?\( ?\)", ""),
        (r"`` ?| ''|''", '"'),
        (r"` ([^`']{1,80}) '(?!\w)", r"'\1'"),
        (r"(?<=\d) -- (?=\d++(?! [A-Z][a-z]))", "-"),
        (r"--", "-"),
        (r" (?=[,;:!?%)}]|\.(?!\w)|n't\b|'(?:s|re|ve|ll|d|m)\b)", ""),
        (r"(?<=s) '(?= |$)", "'"),
        (r"(?<=[({]) |(?<=[$£€#]) (?=\d)", ""),
        (r"(?<=[^.]\w)\.\.$|(?<=\.\w)\.\.$", "."),
    ]
]


def unescape(text: str) -> str:
    """Put brackets and colons back."""
    return _ESCAPE.sub(lambda match: ESCAPES[match.group()], text)


def page_title(page: str) -> str:
    """The title that a page id stands for: `Orva_-LRB-film-RRB-` is `Orva (film)`."""
    return unicodedata.normalize("NFC", unescape(page).replace("_", " "))


def page_id(title: str) -> str:
    """The id of the page that a title or link target names, in NFD like FEVER's gold evidence."""
    name = title.partition("#")[0].strip().replace(" ", "_")
    for escape in ("-LRB-", "-RRB-", "-COLON-"):
        name = name.replace(ESCAPES[escape], escape)
    # Wikipedia's links may start in lower case; its titles never do.
    return unicodedata.normalize("NFD", name[:1].upper() + name[1:])


def clean_sentence(text: str) -> str:
    """A sentence of the dump as natural text, without its square-bracketed pronunciations and notes."""
    text = unescape(text).replace("_", " ")
    for _ in range(2):  # Innermost first, so that the words between two spans survive.
        text = _SQUARE_SPAN.sub(" ", text)
    text = tidy(text)
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return text.strip()
