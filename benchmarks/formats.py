"""Whether a draft gets the same verdict and rank in every format.

python benchmarks/formats.py CASE

The case's drafts are converted with pandoc, and to PDF with LibreOffice, which must both be installed.
"""

import argparse
import html
import subprocess
import tempfile
from pathlib import Path

import whilst
from whilst.text.tokens import normalise, tokens

CONVERTED = ("md", "tex", "docx", "odt", "rtf", "epub")


def convert(drafts: list[Path], folder: Path) -> None:
    for number, draft in enumerate(drafts):
        lines = filter(None, map(str.strip, draft.read_text("utf-8").splitlines()))
        page = folder / f"{number}.html"
        page.write_text("".join(f"<p>{html.escape(line)}</p>\n" for line in lines), "utf-8")
        for suffix in CONVERTED:
            flavour = ["-t", "gfm"] if suffix == "md" else []
            subprocess.run(
                ["pandoc", "-s", "--quiet", page, *flavour, "-o", f"{folder / str(number)}.{suffix}"], check=True
            )
    office = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--convert-to", "pdf"]
    subprocess.run([*office, *folder.glob("*.docx")], cwd=folder, check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("case", type=Path, metavar="CASE")
    case = parser.parse_args().case
    corpus = whilst.load_corpus(case / "corpus")
    drafts = sorted(case.glob("drafts/*/*"))
    suffixes = ("html", *CONVERTED, "pdf")
    same = {suffix: [0, 0] for suffix in suffixes}
    writers = {author: whilst.Writer(corpus, author) for author in corpus.authors}
    with tempfile.TemporaryDirectory() as scratch:
        convert(drafts, Path(scratch))
        for number, draft in enumerate(drafts):
            writer, original = writers[draft.parent.name], whilst.read(draft)
            expected = writer.check(original)
            for suffix in suffixes:
                document = whilst.read(Path(scratch, f"{number}.{suffix}"))
                found = writer.check(document)
                same[suffix][0] += tokens(normalise(document.prose.text)) == tokens(normalise(original.prose.text))
                same[suffix][1] += (found.verdict, found.rank) == (expected.verdict, expected.rank)
    print("| Format | Same words and marks | Same verdict and rank |\n|---|---|---|")
    for suffix, counts in same.items():
        print(f"| {suffix} |", " | ".join(f"{count} of {len(drafts)}" for count in counts), "|")


if __name__ == "__main__":
    main()
