"""Time and peak memory of whole commands at the usual size and at ten times it.

python benchmarks/scale.py CASES [--only ROW]...

CASES holds the cases `news`, `novels` and `essays-1`. The larger inputs are made from them: more candidates by
parting each reporter's stories, and more text by reordering the words within sentences.
"""

import argparse
import random
import re
import tempfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from mailboxes import short_texts, write_mailbox
from speed import WHILST, watch

import whilst

Job = tuple[str, list[str | Path]]


def corpus_size(cases: Path, scratch: Path) -> Iterator[Job]:
    news, chance = cases / "news", random.Random(0)
    draft = min(news.glob("drafts/*/*"))
    for file in sorted(news.glob("*/*/*")):
        sentences = [sentence.split() for sentence in re.split(r"(?<=\.)\s", file.read_text("utf-8"))]
        if file != draft:
            copies = [" ".join(word for s in sentences for word in chance.sample(s, len(s))) for _ in range(10)]
            for number, text in enumerate(copies):
                write(scratch / "25m" / file.parent.name / f"{number}-{file.name}", text)
            write(scratch / "2m" / file.parent.name / file.name, copies[0])
    for size, folder in ("2.5 million words", "2m"), ("25 million words", "25m"):
        yield f"check, {size}", ["check", draft, "--corpus", scratch / folder, "--me", draft.parent.name]


def candidates(cases: Path, scratch: Path) -> Iterator[Job]:
    news = cases / "news"
    authors = sorted(folder.name for folder in (news / "corpus").iterdir())
    draft = min(news.glob(f"drafts/{authors[0]}/*"))
    for size in 10, 50, 500:
        for index in range(size):
            author, part = authors[index % len(authors)], index // len(authors)
            for file in sorted(set(news.glob(f"*/{author}/*")) - {draft})[10 * part : 10 * part + 10]:
                write(scratch / str(size) / f"{author}{part}" / file.name, file.read_text("utf-8"))
        corpus = "--corpus", scratch / str(size), "--me", f"{authors[0]}0"
        yield f"check, {size} candidates of 5,000 words", ["check", draft, *corpus]


def draft_length(cases: Path, scratch: Path) -> Iterator[Job]:
    novel = whilst.read(max(cases.glob("novels/drafts/*/*"), key=lambda file: file.stat().st_size)).text
    ends = [word.end() for word in re.finditer(r"\S+", novel)]
    corpus = cases / "essays-1" / "corpus"
    crowd = "--corpus", corpus, "--me", min(corpus.iterdir()).name
    for words in 1_000, 10_000, 100_000:
        draft = write(scratch / f"{words}.txt", novel[: ends[words]])
        yield f"check, {words:,}-word draft", ["check", draft, *crowd]
        yield f"rewrite, {words:,}-word draft", ["rewrite", draft, *crowd, "--out-dir", scratch / "out"]


def mailbox(cases: Path, scratch: Path) -> Iterator[Job]:
    chance, draft = random.Random(0), min(cases.glob("news/drafts/*/*"))
    texts = list(short_texts(whilst.load_corpus(cases / "news" / "corpus"), chance))
    chance.shuffle(texts)
    for size in 5_000, 50_000:
        varied = ((author, f"{text[:300]} Ref {turn}.") for turn in count() for author, text in texts)
        write_mailbox(scratch / f"{size}.mbox", list(islice(varied, size)), chance)
        me = f"{draft.parent.name}@example.org"
        yield f"check, {size:,} mails", ["check", draft, "--corpus", scratch / f"{size}.mbox", "--me", me]


ROWS = {"corpus": corpus_size, "candidates": candidates, "draft": draft_length, "mailbox": mailbox}


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path, metavar="CASES")
    parser.add_argument("--only", action="append", choices=ROWS, metavar="ROW", help=", ".join(ROWS))
    args = parser.parse_args()
    print("| Job | Time | Memory |\n|---|---|---|")
    for row in args.only or ROWS:
        with tempfile.TemporaryDirectory() as scratch:
            for label, arguments in ROWS[row](args.cases, Path(scratch)):
                run = watch([*WHILST, *arguments])
                print(f"| {label} | {run.seconds:.1f} s | {run.megabytes:,.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
