"""whilst corpus: usable words per author, what was skipped, and what more to gather."""

import argparse
from dataclasses import asdict

from whilst.cli.console import print_json, progress_bar
from whilst.cli.inputs import add_encoding_argument, add_suspect_arguments, corpus_from
from whilst.report.safe import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus", nargs="+", metavar="PATH", help="a folder per author, a mailbox, a chat export, a table or a zip"
    )
    add_suspect_arguments(parser)
    add_encoding_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    from whilst.corpus.names import alias_option, namesakes
    from whilst.corpus.survey import survey
    from whilst.corpus.suspects import default_suspects

    with progress_bar() as progress:
        corpus = corpus_from(args, progress)
    assert corpus is not None
    found = survey(corpus)
    if args.json:
        print_json(asdict(found))
        return
    unsuspected = default_suspects(corpus, None).left_out
    print(f"{'Words':>10}  {'Texts':>6}  Author")
    for holding in sorted(found.authors, key=lambda holding: -holding.words):
        names = f" ({', '.join(holding.names[:3])})" if holding.names else ""
        mark = "  [automated]" if holding.automated else "  [too little text]" * (holding.author in unsuspected)
        print(f"{holding.words:>10,}  {holding.texts:>6,}  {one_line(holding.author + names)}{mark}")
    if unsuspected.keys() & corpus.documents.keys():
        print("\nA verdict leaves out those marked in brackets. --min-words 0 keeps everyone.")
    merged = set(namesakes(corpus.documents, corpus.names))
    absent: dict[str, list[str]] = {}
    for one in found.left_out:
        absent.setdefault(one.reason, []).append(one.author)
    sections = {
        "Left out": [f"By {reason}: {', '.join(authors)}" for reason, authors in absent.items()],
        "Perhaps one person": [f"{alias_option(one.alias, one.author)}  ({one.reason})" for one in found.merges],
        "Warnings": [warning for warning in found.skipped if warning not in merged],
        "What to gather": list(found.advice),
    }
    for title, lines in sections.items():
        if lines:
            print(f"\n{title}", *(f"- {one_line(line)}" for line in lines), sep="\n")
    if not found.advice:
        print("\nEvery candidate has enough. Writing of the same kind as the draft gives the truest verdict.")
