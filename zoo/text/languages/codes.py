"""Languages by code and name, and those that the multilingual models cover."""

import re

from zoo.errors import UserError

ENGLISH = "en"
# The sentence encoder was trained on all but bn, ps, sw and ta, which the verifier was fine-tuned on.
_COVERED = """
ar bg bn ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr ms my nl no pl
ps pt ro ru sk sl sq sr sv sw ta th tr uk ur vi zh
"""
COVERED = frozenset(_COVERED.split())
# Older codes, and standards so near a covered one that no detector tells them apart in a sentence.
_SAME_AS = {"iw": "he", "jw": "jv", "nb": "no", "nn": "no", "bs": "hr", "cmn": "zh"}


def base_code(code: str) -> str:
    """`pt` for `pt-BR`."""
    base = re.split("[-_]", code.strip().lower())[0]
    return _SAME_AS.get(base, base)


def language_name(code: str) -> str:
    """In English."""
    from babel import Locale

    return str(Locale(ENGLISH).languages.get(code, code))


def stated_language(given: str) -> str:
    """The code for a code, tag or English name that a user gave. It must be a covered language."""
    if not isinstance(given, str):
        raise UserError(f"A language must be a string such as 'fr', not {type(given).__name__}.")
    if (code := base_code(given)) in COVERED:
        return code
    from babel import Locale

    names = Locale(ENGLISH).languages
    named = (base_code(each) for each, name in names.items() if name.lower() == given.strip().lower())
    if (code := next(named, code)) in COVERED:
        return code
    cause = not_covered(code) if code in names else f"There is no language called {given[:40]!r}."
    raise UserError(f"{cause} The languages are {', '.join(sorted(COVERED))}.")


def not_covered(code: str) -> str:
    return f"The models do not cover {language_name(code)}."
