"""Settings: Natural language inference."""

from zoo.settings.section import Section, setting


class NliSettings(Section):
    """Natural language inference"""

    NLI_SNLI_TEST: str = setting("snli/snli_1.0_test.jsonl", "SNLI's test pairs.")
    NLI_MULTINLI_MATCHED: str = setting("multinli/multinli_1.0_dev_matched.jsonl", "Its matched dev set.")
    NLI_MULTINLI_MISMATCHED: str = setting(
        "multinli/multinli_1.0_dev_mismatched.jsonl", "Its mismatched one."
    )
