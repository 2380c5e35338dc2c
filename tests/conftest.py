import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def need():
    """need(found, what) skips a test whose outside need is missing, except in the full CI run, where it fails."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("WHILST_TEST_ALL") else pytest.skip)(f"needs {what}")

    return check


@pytest.fixture(scope="session")
def shared(need):
    need(SHARED.is_dir(), "the real corpora in ../shared")
    return SHARED


@pytest.fixture
def run(capsys):
    """Run the command line in this process. Returns the exit code, standard output and standard error."""
    from whilst.cli.main import main

    def command(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return command


@pytest.fixture(scope="session")
def demo():
    """A real draft, its corpus and its writer's name."""
    from whilst.api.demo import demo_case

    return demo_case()


@pytest.fixture(scope="session")
def writer(demo):
    from whilst import Writer

    return Writer(*demo[1:])


@pytest.fixture
def case(demo, tmp_path, monkeypatch):
    """The demo as draft.txt and corpus/ in the working folder. Returns the arguments that name the writer."""
    draft, corpus, me = demo
    monkeypatch.chdir(tmp_path)
    Path("draft.txt").write_text(draft.text, "utf-8")
    for author, documents in corpus.documents.items():
        Path("corpus", author).mkdir(parents=True)
        for document in documents:
            Path("corpus", author, f"{document.name}.txt").write_text(document.text, "utf-8")
    return "--corpus", "corpus", "--me", me
