"""MultiNLI's automatic annotation tags (Williams et al. 2018), from the parses of a premise and a hypothesis.

The names are those of the corpus's own script. Words are matched whole and in any letter case.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Parse:
    words: tuple[str, ...]
    """In lower case."""
    content: tuple[str, ...]
    """The same without modal verbs, so that "may" is not taken for the month."""
    nodes: tuple[str, ...]
    """The labels of phrases and parts of speech, in reading order, without the root."""

    @classmethod
    def of(cls, text: str) -> "Parse":
        """From Treebank brackets. Raises ValueError if they are not a tree."""
        from nltk import Tree

        tree = Tree.fromstring(text)
        nodes = tuple(node.label() for node in tree.subtrees() if node.label() not in ("ROOT", ""))
        tagged = [(word.lower(), tag) for word, tag in tree.pos()]
        return cls(
            tuple(word for word, _ in tagged), tuple(word for word, tag in tagged if tag != "MD"), nodes
        )

    def has_node(self, *starts: str) -> bool:
        # INTJ, an interjection, is not a kind of IN.
        return any(node.startswith(starts) and node != "INTJ" for node in self.nodes)

    def has_word(self, pattern: re.Pattern[str]) -> bool:
        return pattern.search(f" {' '.join(self.content)} ") is not None


def _words(listed: str) -> re.Pattern[str]:
    """Any of these patterns as whole words. An underscore joins the words of a phrase."""
    return re.compile(f" (?:{'|'.join(listed.split()).replace('_', ' ')}) ")


_WORD_TAGS = {
    "neg": _words("neither never none nor not n't"),
    "det": _words("a that the these this those"),
}
_CLOSED_CLASSES = {
    "modal": "MD",
    "WH": "W",
    "card": "CD",
    "pron": "PRP",
    "exist": "EX",
    "prep": "IN",
    "'s": "POS",
}
_OPEN_CLASSES = {
    "interject": ("UH",),
    "foreign": ("FW",),
    "adject": ("JJ",),
    "adverb": ("RB",),
    "adj/adv": ("JJ", "RB"),
    "er-est": ("JJR", "JJS", "RBR", "RBS"),
}
_TEMPLATES = {
    "quantifiers": _words(
        "all any each enough every few least less many more most much no none several some"
    ),
    "beliefVs": _words(
        "(dis)?agree(s|d|ing)? (believ|contemplat|imagin|notic|promis|recogni[sz]|suppos)(e|es|ed|ing) "
        "(consider|doubt|remember|suspect|wonder)(s|ed|ing)? den(y|ies|ied|ying) "
        "forg(et|ets|etting|ot|otten) know(s|n|ing)? knew mean(s|t|ing)? think(s|ing)? thought "
        "understand(s|ing)? understood"
    ),
    "if": _words("if"),
    "timeterms": _words(
        "january february march april may june july august september october november december "
        "(mon|tues|wednes|thurs|fri|satur|sun|week|to|yester|mid)days? after(wards?)? again before(hand)? "
        "(bi)?weekly daily hourly monthly nightly yearly dawn daybreak during dusk earlier frequently "
        "habitually later millenn?i(um|a) midnight tonight now nowadays often previously recent(ly)? "
        "repeatedly then tomorrow when(ever)? while seconds minutes (hour|day|week|weekend|month|year)s? "
        "(afternoon|decade|epoch|evening|fortnight|lifetime|morning|night|time)s?"
    ),
    "presupptrigs": _words(
        "again also another anymore as_well aware no_longer only too begin(s|ning)? beg[au]n "
        "carr(y|ies|ied|ying)_on (comes?|came|coming)_back (ceas|manag|reali[sz]|restor)(e|es|ed|ing) "
        "(enter|repeat|return|start)(s|ed|ing)? finish(es|ed|ing)? forg(et|ets|etting|ot|otten) "
        "leav(e|es|ing) left regret(s|ted|ting)? stop(s|ped|ping)?"
    ),
    "convo-pivot": _words("although but despite however therefore thus yet"),
}
_LENGTHS = ((10, "0-10"), (14, "11-14"), (19, "15-19"))
_OVERLAPS = ((0.6, "xhigh"), (0.37, "high"), (0.23, "mid"), (0.12, "low"))


def annotation_tags(premise: Parse, hypothesis: Parse) -> set[str]:
    return {
        *_word_tags(premise, hypothesis),
        *_syntax_tags(premise, hypothesis),
        *_size_tags(premise, hypothesis),
    }


def _found(in_premise: bool, in_hypothesis: bool, in_either: str, in_hypothesis_only: str) -> Iterator[str]:
    if in_premise or in_hypothesis:
        yield in_either
    if in_hypothesis and not in_premise:
        yield in_hypothesis_only


def _word_tags(premise: Parse, hypothesis: Parse) -> Iterator[str]:
    for name, words in _WORD_TAGS.items():
        yield from _found(
            premise.has_word(words), hypothesis.has_word(words), f"{name}-all", f"{name}-hyp-only"
        )
    for name, words in _TEMPLATES.items():
        if premise.has_word(words) or hypothesis.has_word(words):
            yield f"template-{name}"


def _syntax_tags(premise: Parse, hypothesis: Parse) -> Iterator[str]:
    for name, start in _CLOSED_CLASSES.items():
        names = f"{name}_ptb_all", f"{name}_ptb_hyp_only"
        yield from _found(premise.has_node(start), hypothesis.has_node(start), *names)
    for name, starts in _OPEN_CLASSES.items():
        names = f"{name}-all_ptb", f"{name}-hyp-only_ptb"
        yield from _found(premise.has_node(*starts), hypothesis.has_node(*starts), *names)
    # These two names do not describe their rules. Both are as in the corpus's script.
    if hypothesis.has_node("NNS") and premise.has_node("NNP"):
        yield "plural-premise-sing-hyp_ptb"
    if hypothesis.has_node("NNP") and premise.has_node("NNS"):
        yield "plural-hyp-sing-premise_ptb"
    if next((node for node in premise.nodes if node.startswith("VB")), None) in hypothesis.nodes:
        yield "tense_match"
    sentences = sum(bool(parse.nodes) and parse.nodes[0].startswith("S") for parse in (premise, hypothesis))
    yield ("syn-NP-NP", "syn-S-NP", "syn-S-S")[sentences]


def _size_tags(premise: Parse, hypothesis: Parse) -> Iterator[str]:
    yield "len-" + next((name for most, name in _LENGTHS if len(hypothesis.words) <= most), "20+")
    first, second = set(premise.words), set(hypothesis.words)
    if first <= second:
        yield "token-ins-only"
    elif second <= first:
        yield "token-del-only"
    elif len(first - second) == len(second - first) == 1:
        yield "token-single-sub-or-move"
    if not first | second:
        yield "overlap-empty"
    else:
        overlap = len(first & second) / len(first | second)
        yield "overlap-" + next((name for least, name in _OVERLAPS if overlap > least), "xlow")
