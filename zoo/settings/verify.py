"""Settings for checking claims."""

from zoo.settings.section import Section, setting

# The others decide which passages are found, and so apply to training a verifier too.
NOT_FOR_RETRIEVAL = {
    *("VERIFY_VERIFIER", "VERIFY_MIN_SCORE", "VERIFY_CALIBRATION"),
    *("VERIFY_MULTILINGUAL_VERIFIER", "VERIFY_MULTILINGUAL_EMBEDDER"),
}


class VerifySettings(Section):
    """Checking claims (factzoo verify)"""

    VERIFY_RANKER: str = setting(
        "ranker", "Ranks candidate sentences: a preset, hub id, saved model or folder.", heading="Models"
    )
    VERIFY_HOP_RANKER: str | None = setting(None, "A trained second-hop ranker. None: VERIFY_RANKER does it.")
    VERIFY_VERIFIER: str = setting(
        "verifier", "Gives `verify` its verdict: any NLI preset, hub id or saved model."
    )
    VERIFY_EMBEDDER: str | None = setting("embedder", "Finds sentences by meaning. None: by words alone.")
    VERIFY_LANGUAGE: str | None = setting(
        None, "The language of the claims, such as fr or French. None: each claim's own is detected."
    )
    VERIFY_MULTILINGUAL_VERIFIER: str | None = setting(
        "multilingual-verifier", "The verifier for other languages, and across them. None: English only."
    )
    VERIFY_MULTILINGUAL_EMBEDDER: str = setting("multilingual-embedder", "The embedder that goes with it.")
    VERIFY_EMBED_LIMIT: int = setting(
        100_000, "A corpus of more sentences is searched by words alone.", heading="Retrieval", ge=0
    )
    VERIFY_CANDIDATES: int = setting(8, "The most sentences to rank for a claim.", ge=1, le=1000)
    VERIFY_HOPS: int = setting(2, "2 follows links and mentioned titles from a good sentence.", ge=1, le=2)
    VERIFY_MIN_RELEVANCE: float = setting(
        0.0, "A sentence ranked below this is not evidence, unless it is close in meaning."
    )
    VERIFY_MIN_SCORE: float = setting(
        0.5, "The score from which a text counts as grounded.", heading="The verdict", ge=0, le=1
    )
    VERIFY_CALIBRATION: str | None = setting(None, "A file from `factzoo calibrate`. None: no correction.")
