"""Checking a draft for the page: verdicts as they are ready, and after an edit only those that can differ."""

import dataclasses
import re
import secrets
from collections.abc import AsyncGenerator
from dataclasses import replace

from fastapi import Request
from fastapi.concurrency import run_in_threadpool

from zoo.checker.deciding import MOST_COMPANY
from zoo.checker.fact_checker import FactChecker
from zoo.checker.gate import Gate
from zoo.checker.memory import content_of
from zoo.checker.reports.context import SAMPLE_NAME, about_check, with_context
from zoo.checker.reports.page import card_html
from zoo.checker.splitting import whole_statement
from zoo.checker.statement import Split, Statement
from zoo.checker.two_class import is_two_class
from zoo.checker.verdict import shortened
from zoo.data.claims import Claim
from zoo.data.writers import Record
from zoo.files import fingerprint
from zoo.retrieval import Index
from zoo.web.checking import Checking
from zoo.web.review.schemas import Draft, Evidence

# Fewer than the API's, so that a reader sees progress.
CLAIMS_IN_A_TURN = 4


class Drafts:
    def __init__(self, checking: Checking, corpus_name: str | None) -> None:
        self.checking, self.corpus_name = checking, corpus_name
        # Another run of the server may have other models or settings, so its verdicts are not taken over.
        self._run = secrets.token_hex(8)

    async def open(self, evidence: Evidence) -> tuple[FactChecker, Index]:
        """The checker for these documents, and its index as it is now."""
        checker = await self.checking.checker_for(evidence.texts, parsed=evidence.files)
        if evidence.documents is not None:
            return checker, checker.index
        return checker, await self.checking.batcher.call(checker.index.refreshed)

    async def check(self, request: Request, draft: Draft) -> AsyncGenerator[Record, None]:
        """First `claims`, of which some have a verdict already; each other `finding`; and the `whole`."""
        split = await run_in_threadpool(self._split, draft)
        checker, index = await self.open(draft)
        evidence = await run_in_threadpool(lambda: fingerprint(draft.model_dump(include={"documents"})))
        keys = [self._key(each, evidence, index) for each in split.statements]
        known = {each.key: each for each in draft.known}

        def placed(at: int, record: Record) -> Record:
            statement = split.statements[at]
            record = _moved(record, statement.start) | {"id": at + 1, "line": statement.line, "key": keys[at]}
            return record | {"html": card_html(record, at + 1)}

        def first_claims() -> list[Record]:
            return [
                placed(at, known[key].model_dump(mode="json"))
                if key in known
                else {"claim": each.claim.text, "start": each.start, "end": each.end}
                for at, (key, each) in enumerate(zip(keys, split.statements, strict=True))
            ]

        claims = await run_in_threadpool(first_claims)
        yield {
            "claims": claims,
            "skipped": list(map(dataclasses.asdict, split.skipped)),
            "evidence": evidence,
        }
        waiting = [at for at, key in enumerate(keys) if key not in known]
        statements = [split.statements[at] for at in waiting]
        # The offsets of a claim's words count from the start of its line.
        statements = [
            replace(each, start=0, end=each.end - each.start) if draft.by_line else each
            for each in statements
        ]
        async for verdict in self.checking.verdicts(request, checker, statements, CLAIMS_IN_A_TURN):
            at = waiting.pop(0)
            claims[at] = placed(at, await run_in_threadpool(with_context, verdict.to_record(), checker.index))
            yield {"finding": claims[at], "position": at}
        gate = Gate.of_records(claims)
        yield {
            "whole": {
                "grounded": gate.passes(self.checking.min_score(None)),
                "score": gate.score,
                "spans": [] if draft.by_line else [span for each in claims for span in each["spans"]],
                "unread": shortened(index.unread),
                "about": self._about(draft, index),
            }
        }

    def _split(self, draft: Draft) -> Split:
        if not draft.by_line:
            return self.checking.split(draft.text, draft.question)
        statements = []
        for number, line in enumerate(re.finditer(r"(?m)^.*$", draft.text), 1):
            if text := line[0].strip():
                start = line.start() + line[0].index(text)
                whole = whole_statement(Claim(text))
                statements.append(replace(whole, start=start, end=start + len(text), line=number))
        self.checking.check_limits(statements)
        return Split(tuple(statements), ())

    def _key(self, statement: Statement, evidence: str, index: Index) -> str:
        """All that a verdict depends on: also the claim's context, and how many claims its text has."""
        company = statement.company
        if not is_two_class(self.checking.checker.models.verifier):
            company = min(company, MOST_COMPANY)
        corpus = index.fingerprint, index.unread
        return fingerprint(self._run, evidence, corpus, repr(content_of(statement)), company)

    def _about(self, draft: Draft, index: Index) -> dict[str, str]:
        settings = self.checking.checker.settings
        if draft.documents is None:
            return about_check(settings, self.corpus_name or SAMPLE_NAME, list(index.files.by_name))
        return about_check(settings, "The reviewer's documents", [each.name for each in draft.documents])


def _moved(record: Record, start: int) -> Record:
    """The verdict of the same claim at another place in the text."""
    by = start - record["start"]
    return record | {
        "start": start,
        "end": record["end"] + by,
        "spans": [[first + by, last + by] for first, last in record["spans"]],
        "corrections": [
            each | {"start": each["start"] + by, "end": each["end"] + by} for each in record["corrections"]
        ],
    }
