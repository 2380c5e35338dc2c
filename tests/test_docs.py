"""The manual's examples run, and its links lead somewhere."""

import io
import re
import shlex
import shutil
from pathlib import Path

import pytest

import whilst

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def test_the_readmes_commands_run(run, case, monkeypatch):
    monkeypatch.setenv("WHILST_MODELS", "no-models")
    monkeypatch.setattr("sys.stdin", io.StringIO("s\nq\n"))
    shutil.copytree("corpus", "colleagues")
    shutil.copytree("corpus/Truman", "my-papers")
    Path("colleagues/Truman").rename("colleagues/ann")
    lines = [line for block in blocks("README.md", "sh") for line in block.splitlines() if line.startswith("whilst ")]
    commands = [shlex.split(line, comments=True)[1:] for line in lines if "whilst edit" not in line]
    assert len(commands) >= 5
    for command in commands:
        code, out, err = run(*command)
        assert (code, bool(out)) == (0, True), err


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/methods.md", "docs/explore.md"])
def test_the_first_python_example_runs(case, page, capsys):
    shutil.copytree("corpus", "colleagues")
    Path("colleagues/Truman").rename("colleagues/ann")
    exec(blocks(page, "python")[0], {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_public_name_loads_and_is_documented():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    for name in whilst.__all__:
        assert getattr(whilst, name).__name__ == name
        assert re.search(rf"[`.]{name}\b", page), name
