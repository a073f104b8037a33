"""`zoo.testing`, `factzoo mcp`, and the manual's examples with a fake language model."""

import asyncio
import os
import re
import sys
from pathlib import Path

import pytest
from langchain_core.documents import Document
from langchain_core.language_models import FakeListChatModel
from langchain_core.runnables import RunnableLambda
from mcp import Client, StdioServerParameters

import zoo
from tests.manual import matches, python_examples
from zoo.mcp_server import create_server

PAGE = (Path(__file__).parents[2] / "docs/integrations.md").read_text(encoding="utf-8")
TEST, GATE, GUARD = python_examples("integrations.md")
RIGHT, WRONG = (f"Refunds are issued within {days} business days." for days in (5, 20))


@pytest.fixture(autouse=True)
def untraced(corpus, monkeypatch):
    """LangChain sends traces if a developer's environment asks for them. No test shares a checker."""
    for name in [each for each in os.environ if each.startswith(("LANGSMITH_", "LANGCHAIN_"))]:
        monkeypatch.delenv(name)
    yield
    zoo.testing._shared_checker.cache_clear()


def defined(code, name):
    names = {}
    exec(code, names)
    return names[name]


def test_a_failed_assertion_shows_the_words_and_the_evidence():
    test = defined(TEST, "test_the_refund_answer")
    test(FakeListChatModel(responses=[RIGHT]))
    with pytest.raises(AssertionError) as failure:
        test(FakeListChatModel(responses=[WRONG]))
    assert matches(re.search(r"AssertionError: (.*?)```", PAGE, re.DOTALL)[1], str(failure.value))


def test_an_assertion_names_only_the_claims_at_fault(corpus):
    checker = zoo.FactChecker(corpus)
    answer = "Ana Reyes was a Chilean engineer. The Orva Bridge opened in 1950."
    with pytest.raises(AssertionError, match="1 of its 2 claims") as failure:
        zoo.testing.assert_grounded(answer, checker=checker)
    assert "1932" in str(failure.value) and "SUPPORTS: " not in str(failure.value)
    assert len(zoo.testing.assert_grounded(answer, checker=checker, min_score=0).claims) == 2
    with pytest.raises(zoo.UserError, match="Give the documents"):
        zoo.testing.assert_grounded(answer)


@pytest.mark.parametrize("answers, status", [([RIGHT, RIGHT], 0), ([RIGHT, WRONG], 3)])
def test_the_gate_fails_on_one_ungrounded_answer(factzoo, answers, status):
    retriever = RunnableLambda(lambda question: [Document(RIGHT)])
    defined(GATE, "log_answers")(FakeListChatModel(responses=answers), retriever, ["How long?", "When?"])
    command = re.search(r"^factzoo (verify --answers .*)", PAGE, re.MULTILINE)[1].split()
    assert factzoo(*command, fails=bool(status)).status == status
    assert f"{answers.count(RIGHT)} of 2 answers" in Path("report.html").read_text(encoding="utf-8")


def test_the_guard_holds_back_the_wrong_answer(capsys):
    exec(GUARD, {})
    assert capsys.readouterr().out.splitlines() == [RIGHT, "I could not confirm an answer in the documents."]


def ask(server, *calls):
    async def session():
        async with Client(server) as client:
            return (await client.list_tools()).tools, [
                await client.call_tool("check_answer", each) for each in calls
            ]

    return asyncio.run(asyncio.wait_for(session(), 300))


def test_an_agent_learns_what_to_correct(corpus):
    answer = "Sure! Ana Reyes was a Chilean engineer. The Orva Bridge opened in 1950."
    (tool,), (wrong, empty, long, mended) = ask(
        create_server(zoo.FactChecker(corpus)),
        *({"answer": each} for each in (answer, " ", "Orva is big. " * 201, answer.replace("1950", "1932"))),
    )
    assert tool.annotations.read_only_hint and tool.input_schema["required"] == ["answer"]
    result = wrong.structured_content
    assert not result["grounded"] and result["skipped"] == ["Sure!"] and mended.structured_content["grounded"]
    assert [each["passes"] for each in result["claims"]] == [True, False]
    assert result["claims"][1]["corrections"] == {"1950": "1932"}
    assert result["claims"][1]["evidence"][0]["location"] == "bridge.md, line 3"
    assert empty.is_error and long.is_error and "201 claims" in long.content[0].text


@pytest.mark.slow
def test_the_command_speaks_the_protocol_on_its_standard_streams(corpus, tiny_ranker, tiny_nli):
    settings = f"VERIFY_RANKER={tiny_ranker}", f"VERIFY_VERIFIER={tiny_nli}", "VERIFY_MIN_RELEVANCE=-100"
    arguments = [
        "-m",
        "zoo",
        "mcp",
        "--exact",
        "--corpus",
        str(corpus),
        *(f"--set={each}" for each in settings),
    ]
    command = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    _, (result,) = ask(command, {"answer": "The Orva Bridge opened in 1932."})
    (claim,) = result.structured_content["claims"]
    assert claim["evidence"] and all(
        re.match(r"(bridge|reyes)\.md", each["location"]) for each in claim["evidence"]
    )


def test_a_missing_extra_is_named(factzoo, monkeypatch):
    monkeypatch.setattr("zoo.cli.mcp.find_spec", lambda name: None)
    assert "'.[mcp]'" in factzoo("mcp", fails=True).err
