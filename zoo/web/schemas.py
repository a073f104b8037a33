"""The API's requests and responses. The OpenAPI document and /docs are made from these."""

from typing import Annotated, Any, Literal

from fastapi import UploadFile
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from zoo.settings.common import Family
from zoo.web.limits import LIMITS

ClaimText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LIMITS.claim_characters)
]
LongText = Annotated[str, StringConstraints(max_length=LIMITS.text_characters)]
MinScore = Annotated[float, Field(ge=0, le=1)] | None
Label = Literal["SUPPORTS", "REFUTES", "NOT ENOUGH INFO"]


class _Request(BaseModel):
    # A misspelt `documents` must not mean a verdict from the server's corpus.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class _Response(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class TextDocument(_Request):
    name: str = Field("Document", max_length=200)
    """What citations call it. It is never opened."""
    text: str = Field(max_length=LIMITS.document_characters)
    """Plain text, Markdown or JSON."""


class ToCheck(_Request):
    claims: list[ClaimText] = Field([], max_length=LIMITS.claims)
    """Claims, each checked as it stands. Give these or `text`."""
    text: LongText = ""
    """Plain text or Markdown, checked sentence by sentence."""
    question: LongText = ""
    """What the text answers."""
    min_score: MinScore = None
    """The score from which it counts as grounded. Default: the server's, usually 0.5."""
    language: str = Field("", max_length=40)
    """That of the claims or the text, such as `fr`. Default: it is detected."""


class VerifyRequest(ToCheck):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"claims": ["Marie Curie discovered radium."]}]}
    )

    documents: list[TextDocument | str] = Field([], max_length=LIMITS.documents)
    """What to check against, in place of the server's corpus."""


class StreamPiece(_Request):
    text: LongText = ""
    """The next piece of the answer, of any size."""


class StreamStart(StreamPiece):
    documents: list[TextDocument | str] = Field([], max_length=LIMITS.documents)
    question: LongText = ""
    min_score: MinScore = None
    language: str = Field("", max_length=40)


class AnswersRequest(_Request):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {"answers": [{"text": "Refunds take 5 days.", "documents": ["Refunds take 5 days."]}]}
            ]
        }
    )

    answers: list[dict[str, Any]] = Field(min_length=1, max_length=LIMITS.model_inputs)
    """Rows as `verify --answers` takes them: `text`, `question` and `documents`, or their other names."""
    min_score: MinScore = None
    language: str = Field("", max_length=40)


class VerifyForm(ToCheck):
    files: list[UploadFile] = Field([], max_length=LIMITS.documents)
    """What to check against, in place of the server's corpus. A file's suffix decides how it is read."""
    pasted: str = ""
    """One more document, as plain text or Markdown."""


class Citation(_Response):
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
    """The verdict's label if it is decisive; the opposite only where the sources disagree."""
    via: tuple[str, int] | None
    """In a second hop, the document and line of the cited sentence that led here."""


class Correction(_Response):
    start: int
    end: int
    claimed: str
    found: str
    """The source's value."""


class Skipped(_Response):
    start: int
    end: int
    text: str
    reason: str
    line: int


class Verdict(_Response):
    id: int
    """Its position in the request, from 1."""
    claim: str
    """As it was written."""
    sentence: str | None = None
    """For a text, the sentence as written."""
    line: int | None = None
    """For a text, the line that the sentence starts on."""
    predicted_label: Label
    probabilities: dict[str, float]
    disputed: bool
    """Some of the evidence supports the claim and some refutes it."""
    score: float
    """The probability that it is supported."""
    start: int
    end: int
    """Where it stands in the text, in Unicode code points."""
    spans: list[tuple[int, int]]
    """Its unsupported words."""
    corrections: list[Correction]
    context: str
    """The lead-in, question or sentence that it was read with."""
    predicted_evidence: list[tuple[str, int]]
    """Documents and lines, as FEVER's scorer reads them."""
    evidence: list[Citation]
    language: str
    """The claim's, as a code such as `fr`."""
    unchecked: str
    """Why it was not checked, if no model reads its language. It then has NOT ENOUGH INFO and scores 0."""


class _Whole(_Response):
    grounded: bool
    """The score reaches `min_score`, and the sources disagree on no claim."""
    score: float
    """The probability that everything checked is supported."""
    skipped: list[Skipped]
    """The stretches of a text that assert nothing, each with its reason."""


class Verdicts(_Whole):
    verdicts: list[Verdict]
    spans: list[tuple[int, int]]
    """The unsupported words of a text. For claims, see each verdict's own."""
    notes: list[str]
    """What could not be read of the documents, such as scanned pages."""


class AnswerResult(_Whole):
    id: str | int
    spans: list[tuple[int, int]]
    claims: list[Verdict]
    unread: list[str]


class AnswerResults(_Response):
    results: list[AnswerResult]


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


class RunResult(_Response):
    """Also has the other fields of `factzoo run`'s output for the model's family."""

    model_config = ConfigDict(extra="allow")

    predicted_label: str | None = None
    probabilities: dict[str, float] | None = None
    triple: tuple[str, str, str] | None = None
    """From a relation model: the first entity, the relation and the second entity, if it found one."""
    truncated: bool
    """The premise or article was too long, and the model read only its start."""


class RunResults(_Response):
    results: list[RunResult]


class ModelEntry(_Response):
    name: str
    family: Family
    fields: list[str]
    """The texts of one input, in order."""
    scores: dict[str, float]


class Health(_Response):
    status: Literal["ok"]
    version: str
    claims: int
    """Checked since the start."""
    batches: int
    """How many batches those took."""


class Problem(_Response):
    detail: str
    """What is wrong, in words for the user."""
