"""Reading an index. Nothing here loads more than the passages asked for."""

import copy
import dataclasses
import itertools
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, reduce
from pathlib import Path

import tantivy
from tantivy import FieldType, Occur, Order, Query

from zoo.data.writers import protect_folder, protect_inputs
from zoo.documents import Document, Sentence, Source, read_pages
from zoo.errors import UserError
from zoo.files import fingerprint
from zoo.retrieval.folder import IndexManifest, reading
from zoo.retrieval.indexed_files import FILE_RECORDS, IndexedFile, IndexedFiles, file_records
from zoo.retrieval.passages import NOT_ENGLISH, SCHEMA, IndexedPassage, key_of

CACHED_PASSAGES = 2_048
CACHED_TERMS = 50_000
# A search visits up to about this many passages, those with its rarest terms; other terms only rank them.
POSTINGS_BUDGET = 50_000
MOST_QUERY_TERMS = 24
MOST_TITLE_MATCHES = 300
TITLE_RANKING_TERMS = 10
MOST_TIES = 2_000
# Reading this many more passages costs less than asking tantivy for their keys.
FEW_TIES = 10
PASSAGES_COMPARED = 1_000


def _term(field: str, value: str | int) -> Query:
    return Query.term_query(SCHEMA, field, value, index_option="freq" if field == "text" else "basic")


class Index:
    """A searchable corpus, as it was when opened. Get one from `open_corpus`."""

    def __init__(
        self, engine: tantivy.Index, folder: Path | None = None, manifest: IndexManifest | None = None
    ) -> None:
        self.folder, manifest = folder, manifest or IndexManifest()
        self._hidden: frozenset[int] = frozenset()
        self._withheld: tuple[Path, ...] = ()
        # The watcher gives the newest index, and an index that is made from that one shares its version.
        self._watcher: Callable[[], Index] | None = None
        self._version = object()
        with reading(folder):
            engine.reload()
            self._searcher = engine.searcher()
            self.files = IndexedFiles(map(IndexedFile.read, file_records(self._searcher)), manifest, folder)
        parts = (message for file in self.files.by_name.values() for message in file.unread)
        self.unread: tuple[str, ...] = (*manifest.left_out, *parts)
        """A message for each file, or part of one, that no search can find."""
        self.passage_count = self._searcher.num_docs - len(self.files.by_name)
        self.max_idf = math.log(2 + 2 * self.passage_count)
        # Bounded, so that memory stays flat however many claims are checked.
        self._passage = lru_cache(CACHED_PASSAGES)(self._read_passage)
        self.doc_frequency = lru_cache(CACHED_TERMS)(self._doc_frequency)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever the stored passages do, hidden or not. An index in memory has no files."""
        files = self.files.by_name.values()
        return fingerprint([(file.name, file.checksum or file.stamp, file.reader) for file in files])

    def refreshed(self) -> "Index":
        """The index as it should be now, which is this one if nothing has changed. It can be empty.

        An index folder is opened again after an update, and hides the files that have changed since. The
        index of a folder of documents is brought up to date. What `without` hid stays hidden.
        """
        newest = self._watcher() if self._watcher else self
        return self if newest._version is self._version else reduce(Index.without, self._withheld, newest)

    def watched_by(self, watcher: Callable[[], "Index"], outdated: Mapping[str, str]) -> "Index":
        """For watchers: a new version that hides the `outdated` files, and has their messages in `unread`."""
        other = copy.copy(self)
        other._watcher, other._version = watcher, object()
        other._hidden, other.unread = frozenset(map(key_of, outdated)), (*self.unread, *outdated.values())
        return other

    def holds(self, path: Path) -> bool:
        """Whether this very file is one of the documents, even if it has changed since."""
        return bool(self._names_of(path))

    def without(self, path: Path) -> "Index":
        """This index with that file's passages hidden, so that a text is not its own evidence."""
        other, names = copy.copy(self), self._names_of(path)
        other._hidden = self._hidden.union(map(key_of, names))
        other._withheld = *self._withheld, path.absolute()
        if names:  # The text being checked is hidden on purpose, so it needs no warning.
            outdated = self.files.outdated()
            known = {outdated.get(name) for name in names}
            other.unread = tuple(message for message in self.unread if message not in known)
        return other

    def check_output(self, output: Path) -> None:
        """Refuse an output that would replace a part of the index, or any file where its documents are."""
        protect_inputs(output, [self.folder, *map(Path, self.files.roots)])
        if self.holds(output):
            raise UserError(
                f"{output} is one of the corpus's documents, and would be lost. Choose another name."
            )
        for folder in self.files.likely_roots(output)[:1]:
            protect_folder(output, f"{folder}, where the index's documents are")

    def document(self, identifier: str) -> Document | None:
        """The document with this id, in either Unicode spelling. Of several, always the same one."""
        query = _term("key", key_of(identifier))
        documents = _joined(self._in_line_order(query, max(1, self._count(query)), Order.Asc))
        return documents[0] if documents else None

    def passages(self, language: str | None = None, limit: int | None = None) -> Iterator[IndexedPassage]:
        """Every stored passage, hidden ones too; or those filed under `language`, as `count_in` has it."""
        among = Query.all_query() if language is None else _term("name", NOT_ENGLISH + language)
        query = Query.boolean_query([(Occur.Must, among), (Occur.MustNot, FILE_RECORDS)])
        with reading(self.folder):
            hits = self._searcher.search(query, max(1, limit or self.passage_count), count=False).hits
        return (self._read_passage(address.segment_ord, address.doc) for _, address in hits)

    def count_in(self, language: str) -> int:
        """Of the passages that are not all English, those with text in this language; for "", all of them."""
        return self._count(self._visible(_term("name", NOT_ENGLISH + language)))

    def sentences_at(self, key: int, line: int) -> list[Sentence]:
        """The sentence with that number in each document whose id has that key."""
        lines = Query.range_query(SCHEMA, "line", FieldType.Integer, None, line)
        passages = self._in_line_order(_term("key", key).and_must_match(lines), 4, Order.Desc)
        found = (
            each.page.sentence(entry) for each in passages for entry in each.page.entries if entry[0] == line
        )
        return [sentence for sentence in found if sentence]

    def context(self, sentence: Sentence, n: int) -> list[Sentence]:
        """The sentence between up to `n` of its document's sentences on either side."""
        key = _term("key", key_of(sentence.document))
        found: list[IndexedPassage] = []
        for low, high, order in ((None, sentence.line, Order.Desc), (sentence.line + 1, None, Order.Asc)):
            lines = Query.range_query(SCHEMA, "line", FieldType.Integer, low, high)
            # A passage has at least one sentence; the margin is for other documents that share the id.
            found += self._in_line_order(key.and_must_match(lines), n + 8, order)
        for document in _joined(found):
            # A citation keeps no links, so they are not compared.
            places = [(each.line, each.text, each.location) for each in document.sentences]
            if (place := (sentence.line, sentence.text, sentence.location)) in places:
                position = places.index(place)
                return list(document.sentences[max(0, position - n) : position + n + 1])
        return [sentence]

    def idf(self, term: str) -> float:
        """BM25's inverse document frequency."""
        doc_frequency = self.doc_frequency(term)
        return math.log(1 + (self.passage_count - doc_frequency + 0.5) / (doc_frequency + 0.5))

    def known_titles(self, names: Iterable[str]) -> set[str]:
        """Those of `names` under which a page is filed."""
        with reading(self.folder):
            return {name for name in names if self._searcher.doc_freq("name", name)}

    def search(self, terms: Iterable[str], limit: int) -> list[IndexedPassage]:
        """The best passages by BM25."""
        ranked = self._rarest(terms)
        if not ranked:
            return []
        leading, postings = 1, self.doc_frequency(ranked[0])
        while (
            leading < len(ranked)
            and (postings := postings + self.doc_frequency(ranked[leading])) <= POSTINGS_BUDGET
        ):
            leading += 1
        query = Query.boolean_query([(Occur.Should, _term("text", term)) for term in ranked[:leading]])
        return self._best(query, ranked[leading:], limit)

    def titled(self, name: str, terms: Iterable[str], limit: int) -> list[IndexedPassage]:
        """The first passages of the pages titled `name`. Of over `limit`, those that best match `terms`."""
        query = _term("name", name)
        return self._among(query, self._count(query), terms, limit)

    def titled_with(self, stems: Iterable[str], terms: Iterable[str], limit: int) -> list[IndexedPassage]:
        """Like `titled`, for the titles that contain all of `stems`. None if very many titles do."""
        query = Query.boolean_query([(Occur.Must, _term("title", stem)) for stem in stems])
        count = self._count(query)
        return self._among(query, count, terms, limit) if 0 < count <= MOST_TITLE_MATCHES else []

    def opening(self, identifier: str) -> IndexedPassage | None:
        """The first passage of a page."""
        found = self._in_line_order(_term("key", key_of(identifier)), 4, Order.Asc)
        return min((each for each in found if each.part == 0), key=lambda each: each.origin, default=None)

    def within(self, opening: IndexedPassage, terms: Iterable[str], limit: int) -> list[IndexedPassage]:
        """A page's opening passage, and up to `limit` others of it that best match `terms`."""
        if opening.parts == 1:
            return [opening]
        found = self._best(_term("key", key_of(opening.page.id)), self._rarest(terms), limit + 1)
        return [opening, *[each for each in found if each.origin == opening.origin and each.part][:limit]]

    def identifier(self, key: int) -> str:
        """The id that a key of this index stands for."""
        return self._in_line_order(_term("key", key), 1, Order.Asc)[0].page.id

    def _rarest(self, terms: Iterable[str]) -> list[str]:
        present = [term for term in set(terms) if self.doc_frequency(term)]
        return sorted(present, key=lambda term: (self.doc_frequency(term), term))[:MOST_QUERY_TERMS]

    def _names_of(self, path: Path) -> set[str]:
        if not os.path.isfile(path):  # noqa: PTH113
            return set()
        same_name = self.files.with_same_name(path).items()
        likely = {name for name, is_likely in same_name if is_likely or self._shares_a_sentence(path, name)}
        return self.files.names_of(path) | likely

    def _shares_a_sentence(self, path: Path, name: str) -> bool:
        """Whether the file could be a later draft of the one that was indexed under `name`."""
        query = Query.boolean_query(
            [(Occur.Must, _term("source", key_of(name))), (Occur.MustNot, FILE_RECORDS)]
        )
        with reading(self.folder):
            hits = self._searcher.search(query, PASSAGES_COMPARED, count=False).hits
        stored = {entry[1] for _, at in hits for entry in self._passage(at.segment_ord, at.doc).page.entries}
        try:
            pages = itertools.islice(read_pages(Source(path, name, [])), PASSAGES_COMPARED)
            return any(entry[1] in stored for page in pages for entry in page.entries)
        except UserError:
            return False

    def _visible(self, query: Query) -> Query:
        if not self._hidden:
            return query
        hidden = Query.term_set_query(SCHEMA, "source", list(self._hidden))
        return Query.boolean_query([(Occur.Must, query), (Occur.MustNot, hidden)])

    def _among(self, query: Query, count: int, terms: Iterable[str], limit: int) -> list[IndexedPassage]:
        return self._best(query, self._rarest(terms)[:TITLE_RANKING_TERMS] if count > limit else [], limit)

    def _best(self, query: Query, ranking_terms: Sequence[str], limit: int) -> list[IndexedPassage]:
        # Nested, so that each term skips to the matches: a union would read every posting.
        for term in ranking_terms:
            query = Query.boolean_query([(Occur.Must, query), (Occur.Should, _term("text", term))])
        with reading(self.folder):
            # tantivy breaks ties by position on disk, which differs between builds; see them all instead.
            for wanted in (4 * limit, max(MOST_TIES, 4 * limit)):
                hits = self._searcher.search(self._visible(query), wanted, count=False).hits
                if len(hits) < wanted or round(hits[-1][0], 4) < round(hits[limit - 1][0], 4):
                    break
            lowest = round(hits[:limit][-1][0], 4) if hits else 0
            ranks = [-rank for score, _ in hits if (rank := round(score, 4)) >= lowest]
            addresses = [address for _, address in hits[: len(ranks)]]
            if len(ranks) > limit + FEW_TIES:
                keys, lines = (self._searcher.fast_field_values(name, addresses) for name in ("key", "line"))
            else:
                pages = [self._passage(address.segment_ord, address.doc).page for address in addresses]
                keys, lines = [key_of(page.id) for page in pages], [page.entries[0][0] for page in pages]
        order = sorted(range(len(ranks)), key=lambda at: (ranks[at], keys[at], lines[at]))
        return [self._passage(addresses[at].segment_ord, addresses[at].doc) for at in order[:limit]]

    def _in_line_order(self, query: Query, limit: int, order: Order) -> list[IndexedPassage]:
        query = self._visible(query)
        with reading(self.folder):
            hits = self._searcher.search(query, limit, count=False, order_by_field="line", order=order).hits
        return [self._passage(address.segment_ord, address.doc) for _, address in hits]

    def _read_passage(self, segment: int, number: int) -> IndexedPassage:
        with reading(self.folder):
            return IndexedPassage.read(self._searcher.doc(tantivy.DocAddress(segment, number)))

    def _doc_frequency(self, term: str) -> int:
        with reading(self.folder):
            doc_frequency = self._searcher.doc_freq("text", term)
        # tantivy's count includes passages of changed and removed files. Count afresh where it is cheap.
        return (
            self._count(_term("text", term))
            if 0 < doc_frequency < 2_000
            else min(doc_frequency, self.passage_count)
        )

    def _count(self, query: Query) -> int:
        with reading(self.folder):
            return self._searcher.search(query, 1).count  # type: ignore[attr-defined]


def _joined(passages: Iterable[IndexedPassage]) -> list[Document]:
    """The documents that these passages are parts of."""
    documents: dict[tuple[int, int], Document] = {}
    sentences: dict[tuple[int, int], list[Sentence]] = {}
    for passage in sorted(passages, key=lambda each: each.place):
        documents[passage.origin] = part = passage.page.document()
        sentences.setdefault(passage.origin, []).extend(part.sentences)
    return [dataclasses.replace(each, sentences=tuple(sentences[at])) for at, each in documents.items()]
