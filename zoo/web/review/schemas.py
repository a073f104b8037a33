"""What the page sends. Only the page uses these routes, so they are no part of the API."""

from typing import Annotated, Literal

from fastapi import UploadFile
from pydantic import BaseModel, Field

from zoo import limits
from zoo.documents.in_memory import TextDocument
from zoo.documents.parsed import MOST_LINES, ParsedFile
from zoo.web import schemas
from zoo.web.limits import LIMITS

SentenceNumber = Annotated[int, Field(ge=0, lt=MOST_LINES)]


class GivenText(BaseModel):
    name: str
    text: str
    title: str = ""


class Evidence(BaseModel):
    documents: list[ParsedFile | GivenText] | None = None
    """In the form of a logged answer's. None stands for the server's corpus."""

    @property
    def texts(self) -> list[TextDocument] | None:
        if self.documents is None:
            return None
        return [TextDocument(**each.model_dump()) for each in self.documents if isinstance(each, GivenText)]

    @property
    def files(self) -> list[ParsedFile]:
        return [each for each in self.documents or () if isinstance(each, ParsedFile)]


class Finding(schemas.Verdict):
    probabilities: dict[schemas.Label, float] = Field(min_length=3)  # type: ignore[assignment]
    key: str
    """The same for any claim that must get the same verdict."""


class Draft(Evidence):
    text: schemas.LongText
    question: schemas.LongText = ""
    by_line: bool = False
    """Each line is a claim of its own."""
    known: list[Finding] = Field([], max_length=LIMITS.claims)
    """The verdicts from before an edit."""


class Citation(BaseModel):
    document: str
    line: SentenceNumber
    location: str
    text: str = Field(max_length=limits.SENTENCE_CHARACTERS)


class CitedPassage(Citation, Evidence):
    pass


class Files(BaseModel):
    files: list[UploadFile] = Field(min_length=1, max_length=LIMITS.documents)


class CitedPage(Citation):
    file: UploadFile | None = None
    """Without it, the document is one of the corpus."""


class CheckedAnswer(schemas.AnswerResult):
    claims: list[Finding]  # type: ignore[assignment]
    text: str
    question: str


class Download(BaseModel):
    format: Literal["html", "csv", "json"]
    kind: Literal["text", "claims", "answers"]
    about: dict[str, str]
    answers: list[CheckedAnswer] = Field(min_length=1, max_length=LIMITS.logged_answers)
