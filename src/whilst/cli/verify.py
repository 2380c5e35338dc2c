"""whilst verify"""

import argparse

from whilst.cli import toolbox
from whilst.cli.console import print_json, progress_bar
from whilst.cli.outputs import inputs_of


def configure(parser: argparse.ArgumentParser) -> None:
    toolbox.add_files_argument(parser)
    parser.add_argument("--author", required=True, metavar="NAME", help="the candidate in question")
    toolbox.add_shared_arguments(parser, table="the scores")


def run(args: argparse.Namespace) -> None:
    from whilst.corpus.names import resolve_author
    from whilst.report.toolbox import verification_rows, verification_text
    from whilst.research.verification import verify

    with progress_bar() as progress:
        method, corpus = toolbox.prepare(args, progress)
        author = resolve_author(corpus, args.author)
        documents, skipped = toolbox.read_documents(args, progress)
        results = verify(documents, corpus, author, method=method, progress=progress)
    toolbox.warn_of([*corpus.warnings, *skipped], [warning for result in results for warning in result.warnings])
    if args.csv:
        toolbox.write_csv(args.csv, verification_rows(results), inputs_of(args, corpus, *documents))
    if args.json:
        print_json([{"file": r.file, "score": r.score, "same_author": r.same_author} for r in results])
    else:
        print(verification_text(results, author))
