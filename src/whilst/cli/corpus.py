"""whilst corpus: usable words per author, what was skipped, and what more to gather."""

import argparse
from dataclasses import asdict

from whilst.cli.console import print_json, progress_bar
from whilst.cli.inputs import add_alias_argument, add_encoding_argument, corpus_from
from whilst.report.safe import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus", nargs="+", metavar="PATH", help="a folder per author, Author_Title files, a mailbox or a table"
    )
    add_alias_argument(parser)
    add_encoding_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    from whilst.corpus.survey import survey

    with progress_bar() as progress:
        corpus = corpus_from(args, progress)
    assert corpus is not None
    found = survey(corpus)
    if args.json:
        print_json(asdict(found))
        return
    print(f"{'Words':>10}  {'Texts':>6}  Author")
    for holding in sorted(found.authors, key=lambda holding: -holding.words):
        names = f" ({', '.join(holding.names[:3])})" if holding.names else ""
        print(f"{holding.words:>10,}  {holding.texts:>6,}  {one_line(holding.author + names)}")
    for title, lines in ("Warnings", found.skipped), ("What to gather", found.advice):
        if lines:
            print(f"\n{title}", *(f"- {one_line(line)}" for line in lines), sep="\n")
    if not found.advice:
        print("\nEvery candidate has enough. Writing of the same kind as the draft gives the truest verdict.")
