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
