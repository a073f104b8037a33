"""The API's requests and answers. The OpenAPI document and /docs are made from these."""

from typing import Annotated, Literal

from fastapi import UploadFile
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from zoo.settings.common import Family
from zoo.web.limits import LIMITS

ClaimText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LIMITS.claim_characters)
]
LongText = Annotated[str, StringConstraints(max_length=LIMITS.text_characters)]
Label = Literal["SUPPORTS", "REFUTES", "NOT ENOUGH INFO"]


class _Request(BaseModel):
    # A misspelt `documents` must not mean a verdict from the server's corpus.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class _Answer(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class TextDocument(_Request):
    name: str = Field("Document", max_length=200)
    """What citations call it. It is never opened."""
    text: str = Field(max_length=LIMITS.document_characters)
    """Plain text or Markdown."""


class ToCheck(_Request):
    claims: list[ClaimText] = Field([], max_length=LIMITS.claims)
    """Claims, each checked as it stands. Give these or `text`."""
    text: LongText = ""
    """Plain text or Markdown, checked sentence by sentence."""


class VerifyRequest(ToCheck):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"claims": ["Marie Curie discovered radium."]}]}
    )

    documents: list[TextDocument] = Field([], max_length=LIMITS.documents)
    """What to check against, in place of the server's corpus."""


class VerifyForm(ToCheck):
    files: list[UploadFile] = Field([], max_length=LIMITS.documents)
    """What to check against, in place of the server's corpus. A file's suffix decides how it is read."""
    pasted: str = ""
    """One more document, as plain text or Markdown."""


class Citation(_Answer):
    document: str
    line: int
    """The sentence's number in its document."""
    text: str
    before: str
    """The sentence before it in the document, if any."""
    after: str
    title: str
    location: str
    """Where a person finds it."""
    score: float
    """Relevance, on the ranker's scale."""
    decisive: bool
    """The verdict rests on this sentence."""
    stance: Label | None
    """What the verifier found, if it read the sentence and found either support or refutation."""
    via: tuple[str, int] | None
    """In a second hop, the document and line of the cited sentence that led here."""


class Verdict(_Answer):
    id: int
    """Its position in the request, from 1."""
    claim: str
    """What was checked. For a text, pronouns are replaced by what they stand for."""
    sentence: str | None = None
    """For a text, the sentence as written."""
    line: int | None = None
    """For a text, the line that the sentence starts on."""
    predicted_label: Label
    probabilities: dict[str, float]
    disputed: bool
    """Some of the evidence supports the claim and some refutes it."""
    predicted_evidence: list[tuple[str, int]]
    """Documents and lines, as FEVER's scorer reads them."""
    evidence: list[Citation]


class Verdicts(_Answer):
    verdicts: list[Verdict]
    notes: list[str]
    """What was left out of the uploaded files, such as scanned pages."""


class RunRequest(_Request):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {"model": "verifier", "inputs": [["A dog runs on the beach.", "An animal is outside."]]}
            ]
        }
    )

    model: str = Field(max_length=300)
    """A name from /api/models."""
    inputs: list[Annotated[list[LongText], Field(max_length=4)]] = Field(
        min_length=1, max_length=LIMITS.model_inputs
    )
    """Each input's texts, in the order of the model's `fields`. A relation's language code may follow."""


class RunResult(_Answer):
    """Also has the other fields of `factzoo run`'s output for the model's family."""

    model_config = ConfigDict(extra="allow")

    predicted_label: str | None = None
    probabilities: dict[str, float] | None = None
    triple: tuple[str, str, str] | None = None
    """From a relation model: the first entity, the relation and the second entity, if it found one."""
    truncated: bool
    """The premise or article was too long, and the model read only its start."""


class RunResults(_Answer):
    results: list[RunResult]


class ModelEntry(_Answer):
    name: str
    family: Family
    fields: list[str]
    """The texts of one input, in order."""
    scores: dict[str, float]


class Health(_Answer):
    status: Literal["ok"]
    version: str
    claims: int
    """Checked since the start."""
    batches: int
    """How many batches those took."""


class Problem(_Answer):
    detail: str
    """What is wrong, in words for the user."""
