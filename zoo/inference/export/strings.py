"""Python's string functions and `zoo.text.words`, as TensorFlow operations."""

import functools
import itertools
import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping

import tensorflow as tf

from zoo.inference.export.graph import Graph, Tensor
from zoo.text.words import REWRITES

replace = tf.strings.regex_replace
matches = tf.strings.regex_full_match


def tokenize(texts: Tensor) -> tf.RaggedTensor:
    for pattern, replacement in REWRITES:
        texts = replace(texts, pattern, replacement)
    return tf.strings.split(texts)


def lower(words: Tensor) -> Tensor:
    return tf.strings.lower(words, "utf-8")


def length(words: Tensor) -> Tensor:
    return tf.strings.length(words, "UTF8_CHAR")


def part(words: Tensor, start: Tensor, size: Tensor) -> Tensor:
    """`word[start : start + size]` for each word. A start may not be past its word's end."""
    start, size = (tf.broadcast_to(tf.cast(each, tf.int32), tf.shape(words)) for each in (start, size))
    return tf.strings.substr(words, start, size, "UTF8_CHAR")


def finder(graph: Graph, index: Mapping[str, int]) -> Callable[[Tensor], Tensor]:
    """`zoo.data.vectors.lookup`, with -1 for None."""
    return functools.partial(find, graph.table(index, -1))


def find(table: Tensor, words: Tensor) -> Tensor:
    found = table.lookup(words)
    return tf.where(found >= 0, found, table.lookup(lower(words)))


@functools.cache
def all_characters() -> str:
    every = map(chr, range(sys.maxunicode + 1))
    return "".join(each for each in every if unicodedata.category(each) not in ("Cn", "Cs"))


def character_class(characters: Iterable[str]) -> str:
    """A pattern for any one of these. RE2's own classes follow another version of Unicode than Python's."""
    runs = itertools.groupby(enumerate(sorted(map(ord, characters))), lambda each: each[1] - each[0])
    codes = ([code for _, code in run] for _, run in runs)
    return f"[{''.join(map(_span, codes))}]"


def _span(codes: list[int]) -> str:
    return rf"\x{{{codes[0]:x}}}-\x{{{codes[-1]:x}}}"


@functools.cache
def characters_where(holds: Callable[[str], bool]) -> str:
    return character_class(filter(holds, all_characters()))


def contains(words: Tensor, pattern: str) -> Tensor:
    return matches(words, f"(?s).*{pattern}.*")


def translator(graph: Graph, results: Mapping[str, str]) -> Callable[[Tensor], Tensor]:
    """`str.translate`. Most entries drop a character or set it apart, and patterns do that in less room."""
    dropped = {each for each, result in results.items() if not result}
    apart = {each for each, result in results.items() if result == f" {each} "}
    changed = {each: result for each, result in results.items() if result not in ("", each, f" {each} ")}
    table = graph.table(changed, "")

    def translate(texts: Tensor) -> Tensor:
        texts = replace(texts, character_class(dropped), "") if dropped else texts
        texts = replace(texts, character_class(apart), r" \0 ") if apart else texts
        characters = tf.strings.unicode_split(texts, "UTF-8")
        found = table.lookup(characters.flat_values)
        kept = characters.with_flat_values(tf.where(found == "", characters.flat_values, found))
        return tf.strings.reduce_join(kept, axis=-1)

    return translate
