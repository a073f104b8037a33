"""Short names for hub checkpoints."""

from dataclasses import dataclass, field

from zoo.settings.common import Family


@dataclass(frozen=True)
class Preset:
    hub_id: str
    family: Family
    million_parameters: int
    purpose: str
    scores: dict[str, float] = field(default_factory=dict)
    """As its makers report them in its hub repository."""


PRESETS = {
    "ranker": Preset(
        "cross-encoder/ms-marco-MiniLM-L6-v2",
        "fever",
        23,
        "The default sentence ranker",
        {"MS MARCO dev MRR@10": 0.3901},
    ),
    "verifier": Preset(
        "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
        "nli",
        184,
        "The default verifier",
        {"MultiNLI mismatched": 0.903, "NLI-style FEVER": 0.777},
    ),
    "nli-small": Preset(
        "cross-encoder/nli-deberta-v3-small",
        "nli",
        142,
        "A six-layer DeBERTa",
        {"MultiNLI mismatched": 0.8755},
    ),
    "nli-mini": Preset(
        "cross-encoder/nli-MiniLM2-L6-H768",
        "nli",
        82,
        "A six-layer RoBERTa",
        {"SNLI and MultiNLI dev": 0.8896},
    ),
}
