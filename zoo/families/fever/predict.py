"""Opening a trained ranker, second-hop ranker or verifier."""

from collections.abc import Sequence

from zoo.data.claims import CLAIM, CLAIM_ID
from zoo.data.pairs import Pair
from zoo.data.rows import Row
from zoo.errors import UserError
from zoo.inference.loading import find_model, open_found
from zoo.inference.provided import provided
from zoo.inference.transformer import Ranker, TransformerClassifier
from zoo.saving.manifest import damaged
from zoo.saving.saved_model import SavedModel
from zoo.saving.saved_transformer import SavedTransformer
from zoo.settings import Settings

HOP_COLUMNS = (CLAIM, ("first", "first_sentence", "sentence1"), ("second", "second_sentence", "sentence2"))


class HopRanker(Ranker):
    """Scores a second sentence, given the claim and a first. It reads the two sentences as one text."""

    columns = HOP_COLUMNS

    def parse(self, texts: Sequence[str]) -> Pair:
        if isinstance(texts, str) or len(texts) != 3:
            raise UserError('This model takes three texts: "claim" "first sentence" "second sentence".')
        claim, first, second = (text.strip() for text in texts)
        return Pair(claim, f"{first} {second}")

    def from_row(self, row: Row, number: int) -> Pair:
        pair = self.parse([row.text(*names) for names in HOP_COLUMNS])
        return Pair(pair.statement, pair.evidence, id=row.identifier(CLAIM_ID, number))


class Verifier(TransformerClassifier):
    """An NLI model that remembers how its evidence was chosen, so that it can be tested in the same way."""

    family = "fever"
    order = ("evidence", "claim")

    def __init__(self, saved: SavedModel, exact: bool) -> None:
        super().__init__(SavedTransformer(saved, "verifier"), saved.manifest.labels, exact)
        self.saved = saved


def load(saved: SavedModel, exact: bool) -> Ranker | Verifier:
    match saved.manifest.kind:
        case "ranker":
            return Ranker(SavedTransformer(saved, "ranker"), exact)
        case "hop_ranker":
            return HopRanker(SavedTransformer(saved, "hop_ranker"), exact)
        case "verifier":
            return Verifier(saved, exact)
    raise damaged(saved.folder, f"{saved.manifest.kind!r} is not a kind of claim-checking model")


def open_ranker(name: str, settings: Settings, exact: bool = False) -> Ranker:
    if ranker := provided(name):
        return ranker
    found = find_model(name, settings)
    if not isinstance(found, SavedModel) or found.manifest.family == "fever":
        model = open_found(found, settings, exact, load)
        if isinstance(model, Ranker):
            return model
    raise UserError(f"{name} cannot rank sentences: a ranker has a single output.")
