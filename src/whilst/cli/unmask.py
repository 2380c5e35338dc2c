"""whilst unmask"""

import argparse
from dataclasses import asdict
from pathlib import Path

from whilst.cli import toolbox
from whilst.cli.console import print_json, progress_bar, warn
from whilst.cli.inputs import add_corpus_arguments
from whilst.cli.outputs import inputs_of


def configure(parser: argparse.ArgumentParser) -> None:
    toolbox.add_files_argument(parser)
    add_corpus_arguments(parser, required=True)
    parser.add_argument("--author", required=True, metavar="NAME", help="the candidate in question")
    parser.add_argument(
        "--method",
        choices=("unmasking", "unmasking-short"),
        default="unmasking",
        help="chunks of adjacent words (the default), or chunks drawn at random",
    )
    parser.add_argument("--plot", metavar="FILE", help="draw the curves: .png, .svg or .pdf")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also write the curves as CSV")
    parser.set_defaults(mfw=None, culling=None, order=None)


def run(args: argparse.Namespace) -> None:
    from whilst.report.figures import save_figure
    from whilst.report.unmasking import unmasking_figure, unmasking_rows, unmasking_text
    from whilst.research.unmasking import unmask

    with progress_bar() as progress:
        method, corpus = toolbox.prepare(args, progress)
        documents, skipped = toolbox.read_documents(args, progress)
        results = unmask(documents, corpus, args.author, method=method, progress=progress)
    toolbox.warn_of([*corpus.warnings, *skipped], [warning for result in results for warning in result.warnings])
    inputs = inputs_of(args, corpus, *documents)
    if args.csv:
        toolbox.write_csv(args.csv, unmasking_rows(results), inputs)
    if args.plot:
        warn(save_figure(unmasking_figure(results), args.plot, inputs))
    if args.json:
        print_json([asdict(result) for result in results])
    else:
        print(unmasking_text(results))
