"""whilst attribute"""

import argparse

from whilst.cli import toolbox
from whilst.cli.console import print_json, progress_bar
from whilst.cli.outputs import inputs_of


def configure(parser: argparse.ArgumentParser) -> None:
    toolbox.add_files_argument(parser)
    toolbox.add_shared_arguments(parser, table="every candidate's score")


def run(args: argparse.Namespace) -> None:
    from whilst.report.toolbox import attribution_rows, attribution_text
    from whilst.research.attribution import attribute

    with progress_bar() as progress:
        method, corpus = toolbox.prepare(args, progress)
        documents, skipped = toolbox.read_documents(args, progress)
        results = attribute(documents, corpus, method=method, progress=progress)
    toolbox.warn_of([*corpus.warnings, *skipped], [warning for result in results for warning in result.warnings])
    if args.csv:
        toolbox.write_csv(args.csv, attribution_rows(results), inputs_of(args, corpus, *documents))
    if args.json:
        print_json([{"file": result.file, "author": result.author, "scores": result.scores} for result in results])
    else:
        print(attribution_text(results, probabilities=args.method == "panel"))
