"""The models that visitors may try. A request picks one by its listed name, and can reach no other."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from fastapi import HTTPException

from zoo.data.writers import Record
from zoo.errors import UserError, suggestion
from zoo.families.loading import open_model
from zoo.inference.listing import saved_models
from zoo.inference.predictor import Predictor
from zoo.inference.presets import PRESETS
from zoo.progress import log
from zoo.saving.manifest import DamagedModel
from zoo.settings import Settings
from zoo.settings.common import Family
from zoo.web.batching import Batcher
from zoo.web.limits import LIMITS

FIELDS: dict[Family, tuple[str, ...]] = {
    "nli": ("premise", "hypothesis"),
    "stance": ("headline", "article"),
    "lorem": ("sentence", "first entity", "second entity"),
}
MODELS_IN_MEMORY = 4
# An NLI model reads all of a text, piece by piece, and other visitors wait meanwhile.
NLI_CHARACTERS = 2 * LIMITS.text_characters


@dataclass(frozen=True)
class ModelListing:
    source: str | Path
    family: Family
    scores: Mapping[str, float]


class ModelPool:
    """The saved NLI, stance and relation models, the verifier, and whatever `also` names."""

    def __init__(self, settings: Settings, exact: bool, also: Sequence[str] = ()) -> None:
        self._open = lru_cache(MODELS_IN_MEMORY)(partial(open_model, settings=settings, exact=exact))
        self.listed = {
            each.folder.name: ModelListing(
                each.folder.absolute(), each.manifest.family, each.manifest.metrics
            )
            for each in saved_models(settings.common.save_folder)
            if each.manifest.family in FIELDS
        }
        self._add(settings.verify.VERIFY_VERIFIER, "nli")
        for source in also:
            # Opened now, so that a download or a mistake comes at the start and not in a request.
            family = self._open(source).family
            if family not in FIELDS:
                raise UserError(f"--model {source}: only NLI, stance and relation models can be offered.")
            self._add(source, family)
        # A thread of its own: a model that takes seconds to open must not hold up the claims.
        self._batcher = Batcher(LIMITS.model_inputs)
        self._runners = {name: partial(self._answer, name) for name in self.listed}

    def family(self, name: str) -> Family:
        if name not in self.listed:
            raise HTTPException(404, f"No such model is on offer.{suggestion(name, self.listed)}")
        return self.listed[name].family

    async def use(self, name: str, job: Callable[[Predictor], Any]) -> Any:
        """What `job` makes of a model, on the models' thread. Any error is the server's own."""

        def answer(_: list[None]) -> list[Any]:
            try:
                return [job(self._open(self.listed[name].source))]
            except (UserError, OSError) as error:
                raise _cannot_open(name, error) from None

        return (await self._batcher.ask(answer, [None]))[0]

    async def run(self, name: str, inputs: Sequence[Sequence[str]]) -> list[Record]:
        fields = FIELDS[self.family(name)]
        for number, texts in enumerate(inputs, 1):
            if len(texts) < len(fields) or not all(text.strip() for text in texts[: len(fields)]):
                raise UserError(f"Input {number} needs each of these texts: {', '.join(fields)}.")
        length = sum(len(text) for texts in inputs for text in texts)
        if self.listed[name].family == "nli" and length > NLI_CHARACTERS:
            raise UserError(
                f"The inputs may hold {NLI_CHARACTERS:,} characters in all. Send fewer at a time."
            )
        records = await self._batcher.ask(self._runners[name], inputs)
        return [record | {"id": number} for number, record in enumerate(records, 1)]

    def _add(self, source: str, family: Family) -> None:
        name, folder = source, Path(source).expanduser().absolute()
        if folder.is_dir():
            # Visitors see a folder's name and not where it is, so two folders may need telling apart.
            name = folder.name
            while name in self.listed and Path(self.listed[name].source).expanduser().absolute() != folder:
                name += "+"
        self.listed.setdefault(
            name, ModelListing(source, family, PRESETS[source].scores if source in PRESETS else {})
        )

    def _answer(self, name: str, inputs: list[Sequence[str]]) -> list[Record]:
        predictor: Predictor | None = None
        try:
            predictor = self._open(self.listed[name].source)
            items = [predictor.parse(texts) for texts in inputs]
            return [
                answer.to_record() | {"truncated": _is_cut(answer, item)}
                for item, answer in zip(items, predictor.predict(items), strict=True)
            ]
        except (UserError, OSError) as error:
            if predictor and not isinstance(error, DamagedModel | OSError):
                raise
            raise _cannot_open(name, error) from None


def _cannot_open(name: str, error: Exception) -> HTTPException:
    log.warning("%s", error)  # This is for whoever runs the server, and names its folders.
    return HTTPException(500, f"{name} cannot be opened. The server's log says why.")


def _is_cut(answer: Any, item: Any) -> bool:
    """Only a model that chooses sentences leaves some of the evidence unread."""
    read = getattr(answer, "sentences", None)
    return bool(read) and len(" ".join(read or ()).split()) < len(item.evidence.split())
