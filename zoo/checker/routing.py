"""Which models check a claim: the English ones, the multilingual ones, or none."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from zoo.checker.calibration import FEWEST_LABELLED, Calibration, Labelled
from zoo.checker.deciding import Decision
from zoo.checker.head import FOLDER, Head
from zoo.checker.memory import Memory
from zoo.checker.multilingual.features import is_translated
from zoo.checker.multilingual.selecting import is_same_matter
from zoo.checker.multilingual.steps import WITH_LOGITS, WITH_STATES, MultilingualModels, model_names
from zoo.checker.multilingual.terms import terms_in
from zoo.checker.retrieving import Candidate, Retrieved, Retriever
from zoo.checker.splitting import whole_statement
from zoo.checker.statement import Statement
from zoo.checker.steps import Examined, Steps
from zoo.data.claims import Claim
from zoo.data.labels import NOT_ENOUGH_INFO
from zoo.errors import UserError
from zoo.files import checksum
from zoo.inference.presets import PRESETS
from zoo.retrieval import Index
from zoo.retrieval.languages import index_languages, sentence_language
from zoo.settings import Settings
from zoo.text.languages.codes import COVERED, ENGLISH, language_name, not_covered, stated_language
from zoo.text.languages.detection import shown_language

# Of an English sentence and its translation, the English models get the English one.
ENGLISH_LEAD = 0.05
FEWEST_FOR_A_HEAD = FEWEST_LABELLED // 2
# For a claim that no model can check, or whose documents none can read.
UNREAD = Decision(np.array([0.0, 0.0, 1.0]), 0.0)

Asked = Sequence[tuple[Statement, Index]]


@dataclass(frozen=True)
class Router:
    """The multilingual models are opened, and downloaded, only when a claim needs them."""

    settings: Settings
    open_models: Callable[[], MultilingualModels]
    calibration: Calibration
    """That of the multilingual head."""
    language: str = ""
    """That of every claim, if the user has stated it."""
    memory: Memory = field(default_factory=Memory, init=False)

    @classmethod
    def default(
        cls, settings: Settings, exact: bool, calibration: Calibration, models: MultilingualModels | None
    ) -> "Router":
        options, names = settings.verify, model_names(settings)
        own = calibration.multilingual if options.VERIFY_MULTILINGUAL_VERIFIER else None
        if own and own.models != names:
            raise UserError(
                f"{options.VERIFY_CALIBRATION} was fitted for {' and '.join(own.models)}. "
                "Unset VERIFY_CALIBRATION, or use those models."
            )
        return cls(
            settings,
            functools.cache(lambda: models or MultilingualModels.open(settings, exact)),
            own or Calibration(models=names),
            stated_language(options.VERIFY_LANGUAGE) if options.VERIFY_LANGUAGE else "",
        )

    @cached_property
    def head(self) -> Head:
        return self.open_models().open_head()

    @cached_property
    def steps(self) -> Steps:
        return self.open_models().steps(self.settings, self.head, self.calibration)

    @property
    def fingerprints(self) -> list[str]:
        """A preset is known by its name, so that a run in English downloads nothing for this."""
        options = self.settings.verify
        names = {options.VERIFY_MULTILINGUAL_VERIFIER, options.VERIFY_MULTILINGUAL_EMBEDDER}
        if None in names or names <= PRESETS.keys():
            return [checksum(FOLDER / name) for name in (WITH_STATES, WITH_LOGITS)]
        return [self.head.fingerprint, *self.open_models().fingerprints]

    def with_language(self, statement: Statement, index: Index | None = None) -> Statement:
        """The statement with its language, and with the reason if no model can check it."""
        language = (
            statement.language
            or self.language
            or _detected(statement, index_languages(index) if index else ())
        )
        unchecked = ""
        if language not in COVERED:
            unchecked = not_covered(language)
        elif language != ENGLISH and not self._is_other(language):
            unchecked = f"It is in {language_name(language)}, and VERIFY_MULTILINGUAL_VERIFIER is None."
        return replace(statement, language=language, unchecked=unchecked, text_languages=())

    def check_length(self, statement: Statement) -> bool:
        """Refuse a claim too long for the multilingual verifier. False if it is for the English models."""
        statement = self.with_language(statement)
        if statement.language != ENGLISH and not statement.unchecked:
            self.open_models().verifier.pieces(statement.text, "")
        return statement.language != ENGLISH

    def prepare(self, index: Index) -> None:
        """Compile the multilingual models and index by meaning now, if the corpus or setting needs it."""
        language = next(filter(self._is_other, (self.language, *index_languages(index))), None)
        if language:
            first = next(index.passages(limit=1), None)
            text = first.page.entries[0][1][:100] if first else language
            self.steps.examine([(replace(whole_statement(Claim(text)), language=language), index)], False)

    def fitted(
        self, start: Calibration, head: Head, english: Sequence[Labelled], others: Sequence[Labelled]
    ) -> Calibration:
        """A calibration of both heads, each from its own rows. One with too few stays as it is."""
        if max(len(english), len(others)) < FEWEST_FOR_A_HEAD:
            raise UserError(
                f"Only {len(english) + len(others)} of the rows are wholly in English or wholly in other "
                "languages that the models cover. Add more."
            )
        if len(english) >= FEWEST_FOR_A_HEAD:
            start = start.fitted(english, head.settings.score_scale)
        if len(others) < FEWEST_FOR_A_HEAD:
            return start
        own = self.calibration.fitted(others, self.head.settings.score_scale)
        return start.model_copy(update={"multilingual": own})

    def examine(self, english: Steps, asked: Asked, rescore: bool, remember: bool = False) -> list[Examined]:
        """With `remember`, the multilingual steps spare the work of their last few calls."""
        asked = [(self.with_language(statement, index), index) for statement, index in asked]
        first = {
            at: (statement, index)
            for at, (statement, index) in enumerate(asked)
            if statement.language == ENGLISH and ENGLISH in index_languages(index)
        }
        english = replace(english, retrieve=english_only(english.retrieve))
        examined = (
            dict(zip(first, english.examine(list(first.values()), rescore), strict=True)) if first else {}
        )
        if others := {at: each for at, each in enumerate(asked) if self._needs_others(*each)}:
            examined |= self._examine_others(others, examined, rescore, remember)
        return [examined.get(at) or Examined(*each, None, UNREAD) for at, each in enumerate(asked)]

    def _examine_others(
        self,
        asked: dict[int, tuple[Statement, Index]],
        english: dict[int, Examined],
        rescore: bool,
        remember: bool,
    ) -> dict[int, Examined]:
        """By position. A claim that the English models have examined is here only if they are overruled."""
        retrieve, read = self.steps.retrieve, self.steps.read
        if remember:
            retrieve, read = self.memory.retriever(retrieve), self.memory.reader(read)
        retrieved = zip(asked, retrieve(list(asked.values())), strict=True)
        found = {at: each for at, each in retrieved if at not in english or _is_contested(each, english[at])}
        steps = replace(self.steps, retrieve=lambda asked: list(found.values()), read=read)
        examined = zip(found, steps.examine([asked[at] for at in found], rescore), strict=True)
        return {at: each for at, each in examined if at not in english or _rests_on_translation(each)}

    def _needs_others(self, statement: Statement, index: Index) -> bool:
        languages = index_languages(index) if statement.language == ENGLISH else [statement.language]
        return any(map(self._is_other, languages))

    def _is_other(self, language: str) -> bool:
        """Whether it is for the multilingual models."""
        is_on = bool(self.settings.verify.VERIFY_MULTILINGUAL_VERIFIER)
        return is_on and language != ENGLISH and language in COVERED


def in_language(statement: Statement, language: str | None) -> Statement:
    """With the language that a caller stated, if any."""
    return replace(statement, language=stated_language(language)) if language else statement


def _detected(statement: Statement, of_index: tuple[str, ...]) -> str:
    """Between close languages, the documents know better than a short text does."""
    if (language := shown_language(statement.text, of_index)) in of_index:
        return str(language)
    around = *statement.text_languages, *(each for each in of_index if each in COVERED), ENGLISH
    return shown_language(statement.text, (*statement.text_languages, *of_index)) or around[0]


def english_only(retrieve: Retriever) -> Retriever:
    """The English verifier gives confident and wrong answers on other languages, so it never sees them."""

    def kept(found: Retrieved) -> Retrieved:
        def english(candidates: Sequence[Candidate]) -> tuple[Candidate, ...]:
            return tuple(
                each for each in candidates if sentence_language(found.index, each.sentence) == ENGLISH
            )

        if index_languages(found.index) == (ENGLISH,):
            return found
        return replace(
            found,
            ranked=english(found.ranked),
            followed=english(found.followed),
            others=english(found.others),
        )

    return lambda asked: list(map(kept, retrieve(asked)))


def _is_contested(found: Retrieved, in_english: Examined) -> bool:
    """Whether a sentence in another language may know better than the English ones."""
    nearest = max((each.similarity for each in found.ranked if each.language == ENGLISH), default=0.0)
    return any(
        in_english.decision.label == NOT_ENOUGH_INFO
        or each.similarity > nearest + ENGLISH_LEAD
        or (is_same_matter(each, found) and terms_in(each.sentence, each.language).other_value(found.words))
        for each in found.ranked
        if each.language != ENGLISH
    )


def _rests_on_translation(examined: Examined) -> bool:
    if examined.readings is None or examined.decision.label == NOT_ENOUGH_INFO:
        return False
    return bool(examined.decision.dispute) or is_translated(examined.readings.passage)
