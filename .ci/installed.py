"""Installs the project outside the checkout, as a stranger would, and runs check, rewrite and the editor there.

python .ci/installed.py (wheel | git)
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WRITE_CASE = """
from pathlib import Path
from whilst.api.demo import demo_case
draft, corpus, me = demo_case()
Path("draft.txt").write_text(draft.text, "utf-8")
for author, documents in corpus.documents.items():
    Path("corpus", author).mkdir(parents=True)
    for document in documents:
        Path("corpus", author, document.name + ".txt").write_text(document.text, "utf-8")
print(me)
"""


def main(source: str) -> None:
    with tempfile.TemporaryDirectory() as folder:

        def run(*command: object) -> str:
            return subprocess.run(
                list(map(str, command)), cwd=folder, check=True, stdout=subprocess.PIPE
            ).stdout.decode()

        scripts = Path(folder, "env", "Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "venv", "env")
        pip = scripts / "python", "-m", "pip", "--quiet"
        requirement = f"git+{ROOT.as_uri()}"
        if source == "wheel":
            run(*pip, "wheel", "--no-deps", ROOT)
            requirement = str(next(Path(folder).glob("*.whl")))
        run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", requirement)

        # The texts come from this environment, so that the other is tried with no extras at all.
        case = "draft.txt", "--corpus", "corpus", "--me", run(sys.executable, "-c", WRITE_CASE).strip()
        whilst = scripts / "whilst"
        assert json.loads(run(whilst, "check", *case, "--json", "--html", "report.html"))["verdict"] == "exposed"
        assert json.loads(run(whilst, "rewrite", *case, "-o", "edited.docx", "--json"))[0]["edits"]
        with subprocess.Popen([whilst, "edit", *case, "--no-browser"], cwd=folder, stdout=subprocess.PIPE) as editor:
            try:
                assert editor.stdout
                check_editor(editor.stdout.readline().decode())
            finally:
                editor.terminate()
    print(f"check, rewrite and edit work when installed from {source}")


def check_editor(url: str) -> None:
    origin = re.match(r"http://[^/]+", url)[0]
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    files = re.findall(r'"(/static/[^"]+)"', fetch(origin, timeout=60).read().decode())
    assert files
    for file in files:
        assert fetch(origin + file, timeout=60).read()


if __name__ == "__main__":
    main(sys.argv[1])
