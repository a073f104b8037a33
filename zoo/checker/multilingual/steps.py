"""The multilingual models, and the steps that use them."""

from dataclasses import dataclass

from zoo.checker.calibration import Calibration
from zoo.checker.head import FOLDER, Head
from zoo.checker.multilingual.deciding import MultilingualDecider
from zoo.checker.multilingual.reading import MultilingualReader
from zoo.checker.multilingual.retrieving import MultilingualRetriever
from zoo.checker.multilingual.selecting import select_multilingual
from zoo.checker.splitting import split_text
from zoo.checker.steps import Steps, is_nli
from zoo.errors import UserError
from zoo.families.loading import open_model
from zoo.inference.embedder import Embedder
from zoo.inference.loading import find_encoder
from zoo.inference.predictor import PairClassifier
from zoo.inference.presets import PRESETS
from zoo.retrieval.vectors import TextEmbedder
from zoo.saving.checkpoint import Checkpoint
from zoo.settings import Settings

# The first reads the preset's hidden states. The second needs only logits, and so suits any verifier.
WITH_STATES, WITH_LOGITS = "multilingual.safetensors", "multilingual_any_nli.safetensors"


@dataclass(frozen=True)
class MultilingualModels:
    verifier: PairClassifier
    embedder: TextEmbedder

    @classmethod
    def open(cls, settings: Settings, exact: bool) -> "MultilingualModels":
        """Downloads them, if they are not on disk."""
        options = settings.verify
        verifier = open_model(options.VERIFY_MULTILINGUAL_VERIFIER, settings, exact)
        if not (isinstance(verifier, PairClassifier) and is_nli(verifier)):
            raise UserError(
                f"{options.VERIFY_MULTILINGUAL_VERIFIER} cannot be the multilingual verifier: that needs the "
                "classes entailment, neutral and contradiction."
            )
        return cls(verifier, Embedder(find_encoder(options.VERIFY_MULTILINGUAL_EMBEDDER, settings), exact))

    @property
    def fingerprints(self) -> list[str]:
        return [self.verifier.fingerprint, self.embedder.fingerprint]

    def open_head(self) -> Head:
        """Hidden states mean something only for the very checkpoint that the head was fitted on."""
        source, preset = getattr(self.verifier, "source", None), PRESETS["multilingual-verifier"]
        is_preset = isinstance(source, Checkpoint) and source.folder.name == preset.revision
        return Head.load(FOLDER / (WITH_STATES if is_preset else WITH_LOGITS))

    def steps(self, settings: Settings, head: Head, calibration: Calibration) -> Steps:
        return Steps(
            split_text,
            MultilingualRetriever(settings.verify, self.embedder),
            select_multilingual,
            MultilingualReader(self.verifier, head.reads_states),
            MultilingualDecider(head, calibration),
        )


def model_names(settings: Settings) -> tuple[str, str]:
    """The embedder and the verifier, as a calibration records them."""
    names = settings.verify.VERIFY_MULTILINGUAL_EMBEDDER, str(settings.verify.VERIFY_MULTILINGUAL_VERIFIER)
    embedder, verifier = (PRESETS[name].hub_id if name in PRESETS else name for name in names)
    return embedder, verifier
