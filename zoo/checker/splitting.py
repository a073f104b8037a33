"""Split: from a text to statements and skipped stretches, each with its character offsets."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from zoo.checker import asides
from zoo.checker.markup import TextBlock, text_blocks, without_markup
from zoo.checker.multilingual import asides as local_asides
from zoo.checker.statement import Skipped, Span, Split, Statement, Wording
from zoo.data.claims import Claim
from zoo.retrieval import content_stems
from zoo.text.languages.codes import ENGLISH
from zoo.text.languages.detection import SHORT_TEXT_WORDS, language_of, languages_of
from zoo.text.languages.words import DENSE, content_words, word_count
from zoo.text.sentences import sentence_spans, tidy

# A longer sentence is checked in parts, so that each leaves the verifier room for its evidence.
# In Chinese, Japanese and Korean, a character is nearly a token.
LONGEST_STATEMENT, LONGEST_DENSE_STATEMENT = 600, 240
LONGEST_CONTEXT, LONGEST_SUBJECT = 300, 30
FRAGMENT_WORDS, SHORT_ANSWER_WORDS = 6, 4
COLONS = (":", "：")

_CLOSING_MARKS = re.compile(r"[*_`]{1,3}(?!\S)")
_WORDS = re.compile(r"[A-Za-z] [A-Za-z]|[^\W\d\x00-\x7f]")
_ITEM_LABEL = re.compile(r"[^:.,]{2,40}: (?=[A-Z]\S*(?: \S+){3,}[.!]$)")
_REPLY = re.compile(r"(?i)(yes|no)(?:,? (?:it|they|he|she|you|we|there) (?:\w+|\w+ ?n[o'’]t|cannot))?[.!]*")
_OPENING_REPLY = re.compile(r"(?:Yes|No)[.!] ")
_REFERS_BACK = re.compile(r"(?:\w+(?: \w+)?, )?(?:[Hh]e|[Ss]he|[Ii]ts?|[Tt]hey|[Hh]is|[Hh]er|[Tt]heir)\b")
_YES_OR_NO = re.compile(
    r"(?i)(?:^|[.!?,:] )(?P<verb>is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|should"
    r"|may|must) "
    r"(?P<subject>(?:(?:the|an?|my|your|our|this|that) )?\S+) (?P<rest>[^?]+)\??$"
)
_HERE_ARE = re.compile(r"(?i)^.*\b(?:here|below)(?:['’]s| is| are) (?:the |some |an? )?")


class Splitter(Protocol):
    def __call__(self, text: str, question: str, markdown: bool) -> Split: ...


def whole_statement(claim: Claim) -> Statement:
    """A claim that was given by itself. It is checked whole, apart from any mention of its source."""
    whole = Wording.of(claim.text, 0, len(claim.text)).tidied()
    wording = _without_local_markers(_without_markers(whole), language_of(whole.text))
    wording = wording[asides.attribution_end(wording.text) :]
    return Statement(claim, 0, len(claim.text), wording or whole)


def split_text(text: str, question: str = "", markdown: bool = True) -> Split:
    """The statements of a text, such as a language model's answer to `question`."""
    return _Splitting(text, tidy(question), markdown).run()


class _Splitting:
    """One pass over a text's blocks, which remembers what the next sentence may refer to."""

    def __init__(self, text: str, question: str, markdown: bool) -> None:
        self.text, self.question, self.markdown = text, question, markdown
        self.languages = languages_of(text.splitlines())
        self.line_ends = [match.end() for match in re.finditer(r"\r\n?|\n", text)]
        self.statements: list[Statement] = []
        self.asides: list[tuple[Span, str]] = []
        self.asked = question[-LONGEST_CONTEXT:]
        """The question that the next statement would be the first to answer."""
        self.heading = self.subject = self.before = ""
        self.lead_ins: list[tuple[int, str]] = []
        self.header: list[str] = []

    def run(self) -> Split:
        blocks = text_blocks(self.text, self.markdown)
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            wording = Wording.of(self.text, block.start, block.end)
            if block.kind == "code":
                self.asides.append(((block.start, block.end), asides.CODE))
            elif wording := (without_markup(wording) if self.markdown else wording).tidied():
                if block.kind in ("header", "row"):
                    self._table_line(block, wording)
                else:
                    self._prose(block, wording, following is not None and _depth(following) > _depth(block))
        # A few words show their language no better together than each statement does with its documents.
        languages = self.languages if word_count(self.text[:500]) >= SHORT_TEXT_WORDS else ()
        statements = tuple(
            replace(each, company=len(self.statements), text_languages=languages) for each in self.statements
        )
        return Split(statements, tuple(self._skipped()))

    def _prose(self, block: TextBlock, wording: Wording, heads_list: bool) -> None:
        depth = _depth(block)
        self.lead_ins = [each for each in self.lead_ins if each[0] < depth]
        is_label = block.kind == "heading" or (
            not re.search(r"[.!?。！？।؟]", wording.text) and (heads_list or wording.text.endswith(COLONS))
        )
        if asides.is_reference(wording.text):
            self.asides.append((wording.span, asides.SOURCE_MARKER))
        elif (
            is_label
            and self._is_title(wording.text)
            and not wording.text.endswith(local_asides.QUESTION_MARKS)
        ):
            self.asides.append((wording.span, asides.HEADING))
            self.lead_ins.append((depth, wording.text.rstrip(":：") + ":"))
        else:
            for position, sentence in enumerate(_sentences(wording, self.languages)):
                is_item = block.kind == "item" and not position
                lead_in = self.lead_ins[-1][1] if is_item and self.lead_ins else ""
                if (language := self._language(sentence.text)) == ENGLISH:
                    self._sentence(sentence, lead_in)
                else:
                    self._local_sentence(sentence, lead_in, language)
            if wording.text.endswith(COLONS):
                lead_in = _without_markers(sentence).text
                lead_in = _HERE_ARE.sub("", lead_in[asides.attribution_end(lead_in) :])
                self.lead_ins.append((depth, lead_in[-LONGEST_CONTEXT:]))
        if block.kind == "heading":
            self.heading, self.before = wording.text[:LONGEST_CONTEXT], ""

    def _sentence(self, sentence: Wording, lead_in: str) -> None:
        wording = _without_markers(sentence)
        found, start, end = asides.asserted_part(wording.text)
        self.asides += [(wording[first:last].tidied().span, reason) for first, last, reason in found]
        if wording.text.endswith("?"):
            self.asked = wording.text[-LONGEST_CONTEXT:]
        wording = wording[start:end].tidied()
        if not any(character.isalnum() for character in wording.text):
            return
        if start and wording.text.endswith(":") and asides.is_title(wording.text):
            self.asides.append((wording.span, asides.INTRODUCTION))
            return
        label = _ITEM_LABEL.match(wording.text)
        if label and asides.is_title(label[0]) and not asides.FINITE_VERB.search(label[0]):
            # "Window: You have 30 days." The label says what the sentence is about, as a heading would.
            self.asides.append((wording[: label.end() - 1].span, asides.HEADING))
            wording, self.before, self.subject = (
                wording[label.end() :],
                label[0].strip(),
                label[0].strip(": "),
            )
            self.statements.append(replace(self._statement(wording), before=self.before, topic=self.subject))
            self.before, self.asked = wording.text if len(wording.text) <= LONGEST_CONTEXT else "", ""
            return
        statement, words = self._statement(wording), wording.text.count(" ") + 1
        reply = _REPLY.fullmatch(wording.text)
        if reply and (asked := _YES_OR_NO.search(self.asked)):
            statement = replace(
                statement, proposition=_proposition(asked), is_denial=reply[1].lower() == "no"
            )
        elif (
            lead_in and (wording.text[0].islower() or words <= FRAGMENT_WORDS) and _is_fragment(wording.text)
        ):
            statement = replace(statement, lead_in=lead_in)
        elif self.asked and words <= SHORT_ANSWER_WORDS and _is_short_answer(wording.text):
            statement = replace(statement, lead_in=self.asked)
        elif self.before and _REFERS_BACK.match(wording.text):
            statement = replace(statement, before=self.before, topic=self.subject)
        elif _REFERS_BACK.match(wording.text) or len(content_stems(wording.text)) <= 3:
            statement = replace(statement, topic=lead_in or self.heading or self.asked)
        self.statements.append(statement)
        if not _REFERS_BACK.match(wording.text):
            self.subject = _opening_words(wording.text)
        self.before = wording.text if len(wording.text) <= LONGEST_CONTEXT else ""
        self.asked = self.asked if wording.text.endswith("?") else ""

    def _local_sentence(self, sentence: Wording, lead_in: str, language: str) -> None:
        """A sentence that is not English. Only its length shows whether it needs context."""
        wording = _without_local_markers(_without_markers(sentence), language)
        found, start, end = local_asides.asserted_part(wording.text, language)
        self.asides += [(wording[first:last].tidied().span, reason) for first, last, reason in found]
        if is_question := wording.text.endswith(local_asides.QUESTION_MARKS):
            self.asked = wording.text[-LONGEST_CONTEXT:]
        wording = wording[start:end].tidied()
        if not any(character.isalnum() for character in wording.text):
            return
        statement, words = self._statement(wording), word_count(wording.text)
        asked = "" if is_question else self.asked
        if asked and (reply := local_asides.reply_of(wording.text, language)) is not None:
            statement = replace(statement, proposition=asked.strip("¿?？؟ ") + ".", is_denial=not reply)
        elif lead_in and words <= FRAGMENT_WORDS and (words < 3 or wording.text[-1] not in ".!。।"):
            statement = replace(statement, lead_in=lead_in)
        elif asked and words < SHORT_ANSWER_WORDS:
            statement = replace(statement, lead_in=asked)
        elif len(content_words(wording.text, language)) <= 3:
            statement = replace(statement, topic=lead_in or self.heading or asked or self.subject)
        self.statements.append(statement)
        self.subject = self.subject if statement.topic else _opening_words(wording.text)[:LONGEST_SUBJECT]
        self.before, self.asked = "", self.asked if is_question else ""

    def _language(self, text: str) -> str:
        """A bare "Non." is in the language of its question."""
        return language_of(text, self.languages or (languages_of([self.asked]) if self.asked else ()))

    def _is_title(self, text: str) -> bool:
        language = self._language(text)
        return asides.is_title(text) if language == ENGLISH else local_asides.is_title(text, language)

    def _table_line(self, block: TextBlock, wording: Wording) -> None:
        cells = [
            wording[match.start() : match.end()].tidied() for match in re.finditer(r"[^|]+", wording.text)
        ]
        if block.kind == "header":
            self.header = [cell.text for cell in cells]
            self.asides.append((wording.span, asides.HEADING))
            return
        text, offsets = "", list[int]()
        for name, cell in zip([*self.header, *[""] * len(cells)], map(_without_markers, cells), strict=False):
            if cell:
                # A header has no place in the row, so its characters stand at the start of their cell.
                label = ("; " if text else "") + (f"{name}: " if name else "")
                text, offsets = (
                    text + label + cell.text,
                    [*offsets, *cell.offsets[:1] * len(label), *cell.offsets],
                )
        self.statements += map(self._statement, _parts(Wording(text, tuple(offsets))))

    def _statement(self, wording: Wording) -> Statement:
        start, end = wording.span
        # Emphasis that opens or closes the claim belongs to it.
        while self.markdown and start and self.text[start - 1] in "*_`[" and not self._is_taken(start - 1):
            start -= 1
        if self.markdown and (closing := _CLOSING_MARKS.match(self.text, end)):
            end = closing.end()
        claim = Claim(self.text[start:end], len(self.statements) + 1)
        return Statement(claim, start, end, wording, self._line(start), question=self.question)

    def _is_taken(self, offset: int) -> bool:
        return bool(self.statements) and offset < self.statements[-1].end

    def _line(self, offset: int) -> int:
        return bisect_right(self.line_ends, offset) + 1

    def _skipped(self) -> Iterator[Skipped]:
        """The asides, joined where they touch, and whatever lies between them and the statements."""
        taken = [((each.start, each.end), "") for each in self.statements]
        stretches: list[tuple[int, int, str]] = []
        position = 0
        for (start, end), reason in [*sorted(taken + self.asides), ((len(self.text),) * 2, "")]:
            gap = self.text[position:start]
            if gap.strip():
                first = position + len(gap) - len(gap.lstrip())
                has_marker = any(asides.citations(gap)) or _WORDS.search(gap)
                stretches.append(
                    (first, first + len(gap.strip()), asides.SOURCE_MARKER if has_marker else asides.MARKUP)
                )
            elif reason and stretches and stretches[-1][1:] == (position, reason) and gap.count("\n") < 2:
                start = stretches.pop()[0]
            if reason:
                stretches.append((start, end, reason))
            position = max(position, end)
        return (
            Skipped(start, end, self.text[start:end], why, self._line(start)) for start, end, why in stretches
        )


def _sentences(wording: Wording, languages: Sequence[str]) -> Iterator[Wording]:
    # A marker after a full stop would hide the sentence's end.
    plain = wording.without(asides.citations(wording.text)).tidied() or wording
    if reply := _OPENING_REPLY.match(plain.text):
        yield plain[: reply.end() - 1]
        plain = plain[reply.end() :]
    for start, end in sentence_spans(plain.text, languages):
        yield from _parts(plain[start:end])


def _parts(sentence: Wording) -> Iterator[Wording]:
    is_dense = not sentence.text.isascii() and len(DENSE.findall(sentence.text)) > LONGEST_DENSE_STATEMENT / 2
    start, longest = 0, LONGEST_DENSE_STATEMENT if is_dense else LONGEST_STATEMENT
    while len(sentence.text) - start > longest:
        window = start + longest // 3, start + longest
        cuts = (sentence.text.rfind(mark, *window) for mark in ("; ", "；", ", ", "，", "、", " "))
        end = next((cut + 1 for cut in cuts if cut >= 0), window[1])
        yield sentence[start:end].tidied()
        start = end
    if rest := sentence[start:].tidied():
        yield rest


def _without_markers(wording: Wording) -> Wording:
    return wording.without(
        [*asides.citations(wording.text), *asides.later_attributions(wording.text)]
    ).tidied()


def _without_local_markers(wording: Wording, language: str) -> Wording:
    if language == ENGLISH:
        return wording
    return wording.without(local_asides.source_markers(wording.text, language)).tidied()


def _proposition(question: re.Match[str]) -> str:
    """What a yes-or-no question asks about. Verifiers misread a question, but not a missing `is` or `do`."""
    verb, subject = question["verb"].lower(), question["subject"]
    is_pronoun = subject.lower() in ("i", "you", "we", "it", "he", "she", "they", "there")
    keeps_verb = not verb.startswith("d") and (is_pronoun or verb not in ("is", "are", "was", "were"))
    return f"{subject} {verb} {question['rest']}." if keeps_verb else f"{subject} {question['rest']}."


def _depth(block: TextBlock) -> int:
    return block.indent if block.kind == "item" else -1


def _is_short_answer(text: str) -> bool:
    """Whether a few words say something only after their question, as `In Leeds.` does."""
    is_sentence = asides.FINITE_VERB.search(text) or _REFERS_BACK.match(text)
    return not is_sentence and not text.endswith(("?", ":")) and len(content_stems(text)) <= 3


def _is_fragment(item: str) -> bool:
    """Whether a list item needs its lead-in, as `Phobos` needs `Mars has two moons:`."""
    return item[0].islower() or item[-1] not in ".!?" or item.count(" ") < 2


def _opening_words(sentence: str) -> str:
    """Roughly a sentence's subject: its opening name, or else its first three words."""
    name = re.match(r"(?:[A-Z][\w'’.-]* (?:of |the )?){2,}", sentence)
    return name[0].strip() if name else " ".join(sentence.split()[:3])
