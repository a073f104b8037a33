"""Training the three levels: a tagger for each language, one consistent tagger for all, or both."""

import json
from pathlib import Path

from zoo.data.relation_tags import RELATION_TAGS
from zoo.errors import UserError
from zoo.families.lorem.corpus import Corpus, consistent_sample, read_corpus
from zoo.families.lorem.inputs import ANY_LANGUAGE, WordReader
from zoo.families.lorem.lexicon import LEXICON_FILE, MOST_WORDS, common_words, ranked_words
from zoo.families.lorem.sources import Sources
from zoo.families.lorem.tagger import Tagger, saved_taggers
from zoo.families.lorem.tagger_training import train_tagger
from zoo.inference.loading import find_encoder, find_trained
from zoo.progress import log
from zoo.saving.manifest import MANIFEST
from zoo.saving.saved_model import SavedModel
from zoo.settings import Settings
from zoo.settings.lorem import CONSISTENT
from zoo.training.run import start_run


class TaggerPlan:
    """Which taggers the model will have, and what they come from. Making it checks every path."""

    def __init__(self, settings: Settings) -> None:
        self.settings, options = settings, settings.lorem
        self.languages = options.LOREM_LANGUAGES + options.LOREM_UNSEEN_LANGUAGES
        self.names = [
            *(options.LOREM_LANGUAGES if options.LOREM_LEVEL != "consistent" else ()),
            *([CONSISTENT] if options.LOREM_LEVEL != "individual" else ()),
        ]
        self.sources = Sources(settings)
        self.models = [find_trained(name, settings, "lorem", "LOREM_REUSE") for name in options.LOREM_REUSE]
        self.reused = self._reused(self.models)
        self.to_train = [name for name in self.names if name not in self.reused]
        needed = options.LOREM_LANGUAGES if CONSISTENT in self.to_train else self.to_train
        self.corpora = {language: read_corpus(settings, language) for language in needed}
        self.files: list[Path] = [path for corpus in self.corpora.values() for path in corpus.files]
        self.files += [model.folder / MANIFEST for model in (*self.models, self.sources.origin) if model]
        if options.LOREM_MODEL == "transformer" and self.to_train and not self.sources.origin:
            self.files.append(find_encoder(options.LOREM_ENCODER, settings).weights_file)
        for name in self.to_train if options.LOREM_MODEL != "transformer" else ():
            self.files += filter(None, self.sources.vector_files(name, self.languages_of(name)).values())

    def languages_of(self, name: str) -> tuple[str, ...]:
        return self.languages if name == CONSISTENT else (name,)

    def corpus(self, name: str) -> Corpus:
        if name != CONSISTENT:
            return self.corpora[name]
        corpora = self.corpora.items()
        train = [
            row for code, corpus in corpora for row in consistent_sample(self.settings, code, corpus.train)
        ]
        return Corpus(train, [row for _, corpus in corpora for row in corpus.dev], [])

    def tagger(self, name: str) -> Tagger:
        if name not in self.reused:
            return self.sources.new_tagger(name, self.languages_of(name), self.corpus(name).train)
        reader = self.reused[name].reader
        if isinstance(reader, WordReader) and ANY_LANGUAGE not in reader.tables:
            self._add_languages(name, reader)
        return self.reused[name]

    def lexicon(self, taggers: list[Tagger]) -> dict[str, list[str]]:
        words: dict[str, list[str]] = {}
        # An unseen language has no sentences, but its vector file starts with its commonest words.
        for reader in (tagger.reader for tagger in taggers):
            for language, table in reader.tables.items() if isinstance(reader, WordReader) else ():
                if language in self.settings.lorem.LOREM_UNSEEN_LANGUAGES:
                    words[language] = ranked_words(table.words[:MOST_WORDS])
        for model in self.models:
            words |= json.loads(model.file(LEXICON_FILE).read_bytes())
        words |= {language: common_words(corpus.train) for language, corpus in self.corpora.items()}
        return {language: words[language] for language in self.languages if language in words}

    def _add_languages(self, name: str, reader: WordReader) -> None:
        """A trained consistent tagger reads a new language as soon as it has that language's vectors."""
        if missing := [language for language in self.languages_of(name) if language not in reader.tables]:
            if ANY_LANGUAGE in self.sources.vector_files(name, missing):
                raise UserError(
                    f"The consistent tagger has no vectors for {missing[0]}. "
                    'Set LOREM_CONSISTENT_VECTORS, as in "vectors/wiki.{language}.align.vec".'
                )
            reader.tables |= self.sources.tables(name, missing, reader.embedding_dim)

    def _reused(self, models: list[SavedModel]) -> dict[str, Tagger]:
        reused: dict[str, Tagger] = {}
        for model in models:
            offered = saved_taggers(model)
            useful = {
                name: tagger for name, tagger in offered.items() if name in self.names and name not in reused
            }
            if not useful:
                needed = ", ".join(name for name in self.names if name not in reused) or "none"
                raise UserError(
                    f"LOREM_REUSE: {model.folder} adds nothing. Its taggers are {', '.join(offered)}, "
                    f"and these settings still need {needed}."
                )
            reused |= useful
        return reused


def prepare(settings: Settings) -> None:
    """Check the data, and cache the vectors, derived or not."""
    plan = TaggerPlan(settings)
    for name in plan.names:
        plan.tagger(name)
    log.info("The data and the vectors are ready.")


def train(settings: Settings, overwrite: bool) -> None:
    plan = TaggerPlan(settings)
    with start_run(settings, dict.fromkeys(plan.files), overwrite) as run:
        taggers = [plan.tagger(name) for name in plan.names]
        metrics = {}
        for tagger in taggers:
            if tagger.name in plan.to_train:
                corpus = plan.corpus(tagger.name)
                metrics[f"{tagger.name}_dev_f1"] = train_tagger(run, tagger, corpus.train, corpus.dev)
        with run.saving(settings.lorem.LOREM_LEVEL, RELATION_TAGS) as draft:
            for tagger in taggers:
                tagger.save(draft)
            lexicon = json.dumps(plan.lexicon(taggers), ensure_ascii=False, separators=(",", ":"))
            draft.file(LEXICON_FILE).write_text(lexicon, encoding="utf-8")
            draft.details["languages"] = list(plan.languages)
            draft.metrics |= metrics
