"""Runs tests in a new environment, with the lowest versions that pyproject.toml allows or with the newest there are.

python .ci/versions.py (lowest | newest) [PYTEST ARGUMENT...]
"""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def main(which: str, *tests: str) -> None:
    required = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    pins = {"lowest": [requirement.replace(">=", "==") for requirement in required], "newest": []}[which]
    # The models and the browser are not installed here, so their tests must be free to skip.
    environment = {name: value for name, value in os.environ.items() if name != "WHILST_TEST_ALL"}
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "Scripts" if os.name == "nt" else "bin", "python")
        for command in (
            [sys.executable, "-m", "venv", folder],
            [python, "-m", "pip", "install", "--quiet", "--no-compile", ".[test]", *pins],
            [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests],
        ):
            if code := subprocess.run(command, cwd=ROOT, env=environment).returncode:
                sys.exit(code)


if __name__ == "__main__":
    main(*sys.argv[1:])
