"""`factzoo mcp`."""

from importlib.util import find_spec

from zoo.cli.options import Assignments, Exact, SettingsFile, read_settings
from zoo.cli.verify import Corpus, Language
from zoo.errors import UserError
from zoo.progress import log


def mcp(
    corpus: Corpus = None,
    language: Language = None,
    exact: Exact = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Let an agent check its answers against documents: an MCP server on standard input and output."""
    settings = read_settings(file, assignments, VERIFY_LANGUAGE=language)
    if not find_spec("mcp"):
        raise UserError("This needs the `mcp` extra. In FactZoo's folder, run: pip install -e '.[mcp]'")
    from zoo.checker.fact_checker import FactChecker
    from zoo.mcp_server import create_server

    if not corpus:
        log.info("Checking against the bundled sample pages. Give --corpus to use your own documents.")
    create_server(FactChecker(corpus or None, exact=exact, settings=settings)).run("stdio")
