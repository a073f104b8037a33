"""Short names for hub checkpoints."""

from dataclasses import dataclass, field

from zoo.settings.common import Family


@dataclass(frozen=True)
class Preset:
    hub_id: str
    revision: str
    """The commit that the bundled calibration and the published figures belong to."""
    family: Family
    million_parameters: int
    purpose: str
    scores: dict[str, float] = field(default_factory=dict)
    """As its makers report them in its hub repository."""
    non_commercial_data: str | None = None
    """A data set that its model card names, and that was released for non-commercial use."""


PRESETS = {
    "ranker": Preset(
        "cross-encoder/ms-marco-MiniLM-L6-v2",
        "233902d25c440f23af6f7d6e94d2946bac0bee0a",
        "fever",
        23,
        "The default sentence ranker",
        {"MS MARCO dev MRR@10": 0.3901},
        non_commercial_data="MS MARCO",
    ),
    "embedder": Preset(
        "sentence-transformers/all-MiniLM-L6-v2",
        "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        "fever",
        23,
        "A sentence encoder, for retrieval by meaning",
        non_commercial_data="MS MARCO",
    ),
    "verifier": Preset(
        "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
        "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
        "nli",
        184,
        "The default verifier",
        {"MultiNLI mismatched": 0.903, "NLI-style FEVER": 0.777},
        non_commercial_data="ANLI",
    ),
    "verifier-large": Preset(
        "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
        "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
        "nli",
        435,
        "A slower, more accurate verifier",
        {"MultiNLI mismatched": 0.908},
        non_commercial_data="ANLI",
    ),
    "multilingual-verifier": Preset(
        "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
        "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
        "nli",
        279,
        "The verifier for other languages",
        non_commercial_data="ANLI, XNLI",
    ),
    "multilingual-embedder": Preset(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        "fever",
        118,
        "The sentence encoder for other languages",
        non_commercial_data="MS MARCO",
    ),
    "nli-small": Preset(
        "cross-encoder/nli-deberta-v3-small",
        "fa2804872c3b4bd748f38c0185cc85775361e735",
        "nli",
        142,
        "A six-layer DeBERTa",
        {"MultiNLI mismatched": 0.8755},
    ),
    "nli-mini": Preset(
        "cross-encoder/nli-MiniLM2-L6-H768",
        "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
        "nli",
        82,
        "A six-layer RoBERTa",
        {"SNLI and MultiNLI dev": 0.8896},
    ),
    "ner": Preset(
        "dslim/bert-base-NER",
        "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc",
        "lorem",
        108,
        "Finds people, organisations and places in English text",
        {"CoNLL-2003 test F1": 0.9259},
        non_commercial_data="CoNLL-2003",
    ),
}
# A preset's hub id means the same weights as its short name.
REVISIONS = {preset.hub_id: preset.revision for preset in PRESETS.values()}
