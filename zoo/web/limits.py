"""What one request may ask for. `/api/limits` publishes these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """Past any of these, a request is refused with a message that names the limit."""

    json_bytes: int = 4_000_000
    form_bytes: int = 20_000_000
    sending_seconds: int = 60
    pause_seconds: int = 10
    claims: int = 200
    claim_characters: int = 2_000
    text_characters: int = 100_000
    documents: int = 50
    document_characters: int = 2_000_000
    document_sentences: int = 50_000
    unpacked_bytes: int = 50_000_000
    reading_seconds: int = 30
    logged_answers: int = 500
    model_inputs: int = 64
    requests_at_once: int = 64


LIMITS = Limits()
