"""`zoo.text.terms.terms_of` as TensorFlow operations, with the English Snowball stemmer as NLTK has it."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

import tensorflow as tf
from nltk.stem.snowball import EnglishStemmer

from zoo.inference.export import strings
from zoo.inference.export.graph import Graph, Tensor
from zoo.inference.export.strings import length, matches, replace
from zoo.text.terms import STOP_WORDS, folded

VOWEL, CONSONANT = "[aeiouy]", "[^aeiouy]"
SHORT_SYLLABLE = f"{CONSONANT}{VOWEL}[^aeiouywxY]"
IRREGULAR = """skis skies dying lying tying idly gently ugly early only singly sky news howe atlas cosmos bias
andes inning innings outing outings canning cannings herring herrings earring earrings proceed proceeds
proceeded proceeding exceed exceeds exceeded exceeding succeed succeeds succeeded succeeding"""

# A rule reads `before:kept|cut>added`. Its suffix is `kept` and `cut`, and `before` is a pattern that must
# precede that. Of each step's suffixes only the longest that a word has is tried.
STEP_2 = """ization>ize izer>ize ational>ate ation>ate ator>ate ful|ness ousness>ous ousli>ous iveness>ive
iviti>ive tion|al biliti>ble bli>ble less|li ent|li ful|li alism>al aliti>al alli>al enc|i>e anc|i>e abl|i>e
l:og|i [cdeghkmnrt]:li"""
STEP_3 = "ational>ate tion|al al|ize icate>ic iciti>ic ical>ic ness ful ative"
STEP_4 = "ement ance ence able ible ment ant ent ism ate iti ous ive ize [st]:ion al er ic"


class _Words(NamedTuple):
    """Words, and how many of their last letters are in the algorithm's two regions."""

    text: Tensor
    first: Tensor
    second: Tensor

    def end_in(self, pattern: str) -> Tensor:
        return matches(self.text, f".*(?:{pattern})")

    def edit(self, where: Tensor, cut: Tensor, added: Tensor = "", least_second: Tensor = 0) -> "_Words":
        """Replace the last `cut` letters. A region that began among them is left empty."""

        def region(size: Tensor, least: Tensor) -> Tensor:
            return tf.where(where, tf.where(size >= cut, size - cut + length(added), least), size)

        kept = strings.part(self.text, 0, tf.maximum(length(self.text) - cut, 0))
        text = tf.where(where, kept + added, self.text)
        return _Words(text, region(self.first, 0), region(self.second, least_second))


def term_reader(graph: Graph) -> Callable[[tf.RaggedTensor], tf.RaggedTensor]:
    """From each text's tokens to its terms."""
    changing = (each for each in strings.all_characters() if unicodedata.category(each) != "Co")
    fold = strings.translator(graph, {each: folded(each) for each in changing})
    stop_words = graph.table(dict.fromkeys(sorted(STOP_WORDS), 1), 0)
    stem = stemmer(graph)

    def terms(tokens: tf.RaggedTensor) -> tf.RaggedTensor:
        distinct, places = tf.unique(tokens.flat_values)
        words = tf.strings.split(replace(fold(distinct), "n't", "not"), "-")
        flat = words.flat_values
        kept = (stop_words.lookup(flat) == 0) & strings.contains(flat, strings.characters_where(str.isalnum))
        stems = words.with_flat_values(stem(replace(flat, "[,.]", "")))
        stems = tf.ragged.boolean_mask(stems, words.with_flat_values(kept))
        return tokens.with_values(tf.gather(stems, places)).merge_dims(1, 2)

    return terms


def stemmer(graph: Graph) -> Callable[[Tensor], Tensor]:
    irregular = graph.table({word: EnglishStemmer().stem(word) for word in IRREGULAR.split()}, "")

    def stem(given: Tensor) -> Tensor:
        given = strings.lower(given)
        words = _inflections(_regions(given))
        for step in (STEP_2, STEP_3, STEP_4):
            words = _derivations(words, step)
        ends_in_e = words.end_in("e") & ((words.second > 0) | (words.first > 0) & _ends_long(words))
        words = words.edit(ends_in_e | words.end_in("ll") & (words.second > 0), 1)
        listed = irregular.lookup(given)
        stems = tf.where(listed == "", replace(words.text, "Y", "y"), listed)
        return tf.where(length(given) <= 2, given, stems)

    return stem


def _regions(text: Tensor) -> _Words:
    text = replace(replace(text, "[’‘‛]", "'"), "^'", "")
    text = replace(replace(text, "^y", "Y"), f"({VOWEL})y", r"\1Y")
    syllable = f".*?{VOWEL}{CONSONANT}|.*"
    first = replace(text, f"^(?:gener|commun|arsen|{syllable})", "")
    return _Words(text, length(first), length(replace(first, f"^(?:{syllable})", "")))


def _inflections(words: _Words) -> _Words:
    """The steps before the second: possessives, plurals, -ed, -ing and -y."""
    possessive = _longest(words, ["'s'", "'s", "'"])
    words = words.edit(possessive != "", length(possessive))
    two, listed = words.end_in("sses|..ie[ds]"), words.end_in("ie[ds]")
    one = ~two & (listed | words.end_in(f"{VOWEL}.*[^us]s"))
    words = words.edit(two, 2).edit(one, 1)

    ending = _longest(words, ["eedly", "eed", "ingly", "edly", "ing", "ed"])
    is_eed = matches(ending, "eed.*")
    bare = ~is_eed & words.end_in(f"{VOWEL}.*(?:ing|ed)(?:ly)?")
    words = words.edit(is_eed & (words.first >= length(ending)), length(ending), "ee").edit(
        bare, length(ending)
    )
    restored = bare & words.end_in("at|bl|iz")
    doubled = bare & words.end_in("bb|dd|ff|gg|mm|nn|pp|rr|tt")
    short = bare & ~restored & (words.first == 0) & words.end_in(f"{SHORT_SYLLABLE}|^{VOWEL}{CONSONANT}")
    text = tf.where(restored | short, words.text + "e", words.text)
    first = words.first + tf.cast(restored, tf.int32)
    second = words.second + tf.cast(restored & ((length(text) > 5) | (first >= 3)), tf.int32)
    words = _Words(text, first, second).edit(doubled, 1)
    return words.edit(words.end_in(f".{CONSONANT}[yY]"), 1, "i")


class _Rule(NamedTuple):
    before: str
    suffix: str
    cut: int
    added: str

    @classmethod
    def parse(cls, rule: str) -> "_Rule":
        before, _, rest = rule.rpartition(":")
        suffix, _, added = rest.partition(">")
        return cls(before, suffix.replace("|", ""), len(suffix.rpartition("|")[2]), added)


def _derivations(words: _Words, step: str) -> _Words:
    rules = [_Rule.parse(rule) for rule in step.split()]
    ending = _longest(words, [rule.suffix for rule in rules])
    number = tf.argmax(tf.cast(ending[:, None] == [rule.suffix for rule in rules], tf.int32), axis=1)
    cut, added = (
        tf.gather([rule.cut for rule in rules], number),
        tf.gather([rule.added for rule in rules], number),
    )
    region = words.second if step == STEP_4 else tf.where(ending == "ative", words.second, words.first)
    applies = (ending != "") & (region >= length(ending))
    for rule in rules:
        if rule.before:
            applies &= (ending != rule.suffix) | words.end_in(rule.before + rule.suffix)
    # Here NLTK counts the new last letter as in the second region, wherever that began.
    least_second = tf.cast(matches(added, "ate|ive"), tf.int32) if step == STEP_2 else 0
    return words.edit(applies, cut, added, least_second)


def _longest(words: _Words, suffixes: list[str]) -> Tensor:
    """The longest of these that each word ends in, or nothing."""
    return replace(words.text, f"^.*?({'|'.join(suffixes)}|)$", r"\1")


def _ends_long(words: _Words) -> Tensor:
    return (length(words.text) >= 4) & ~words.end_in(f"{SHORT_SYLLABLE}e")
