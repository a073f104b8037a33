"""Settings for checking claims."""

from zoo.settings.section import Section, setting


class VerifySettings(Section):
    """Checking claims (factzoo verify)"""

    VERIFY_RANKER: str = setting(
        "ranker", "Ranks candidate sentences: a preset, hub id, saved model or folder."
    )
    VERIFY_HOP_RANKER: str | None = setting(None, "A trained second-hop ranker. None: VERIFY_RANKER does it.")
    VERIFY_VERIFIER: str = setting("verifier", "Gives the verdict: any NLI model, named in the same ways.")
    VERIFY_CANDIDATES: int = setting(6, "The most sentences to rank for a claim.", ge=1, le=1000)
    VERIFY_HOPS: int = setting(2, "2 follows links and mentioned titles from a good sentence.", ge=1, le=2)
    VERIFY_MIN_RELEVANCE: float = setting(
        0.0, "A sentence that the ranker scores below this is not evidence."
    )
    VERIFY_CALIBRATION: str | None = setting(None, "A file from `factzoo calibrate`. None: the bundled one.")
