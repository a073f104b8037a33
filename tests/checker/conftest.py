import pytest

from tests.checker.fakes import WordRanker, WordVerifier
from zoo.checker.steps import Models
from zoo.inference.provided import providing


@pytest.fixture
def models():
    ranker = WordRanker()
    return Models(ranker, ranker, WordVerifier())


@pytest.fixture
def corpus(tmp_path, models):
    """Two pages, and a var.py under which commands use the stand-in models."""
    (tmp_path / "var.py").write_text(
        'VERIFY_RANKER = "rank"\nVERIFY_VERIFIER = "judge"\nVERIFY_EMBEDDER = None\n'
    )
    folder = tmp_path / "pages"
    folder.mkdir()
    (folder / "bridge.md").write_text(
        "# Orva Bridge\n\nIt opened in 1932.\n\nIt was designed by Ana Reyes.\n"
    )
    (folder / "reyes.md").write_text("# Ana Reyes\n\nAna Reyes was a Chilean engineer.\n")
    with providing({"rank": models.ranker, "judge": models.verifier}):
        yield folder
