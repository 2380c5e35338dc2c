"""whilst evaluate"""

import argparse
from dataclasses import asdict

from whilst.cli import toolbox
from whilst.cli.console import print_json, progress_bar
from whilst.cli.outputs import inputs_of
from whilst.errors import WhilstError


def configure(parser: argparse.ArgumentParser) -> None:
    toolbox.add_shared_arguments(parser, table="the confusion matrix")
    trials = parser.add_mutually_exclusive_group()
    trials.add_argument("--test", action="append", metavar="PATH", help="texts to test on, laid out like a corpus")
    trials.add_argument("--folds", type=int, default=5, metavar="N", help="for cross-validation (default: 5)")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="how many folds to run at once (default: 1)")
    parser.add_argument("--plot", metavar="FILE", help="draw the confusion matrix and calibration: .png, .svg or .pdf")


def run(args: argparse.Namespace) -> None:
    from joblib import parallel_config

    from whilst.corpus.loading import load_corpus
    from whilst.report.figures import save_figure
    from whilst.report.toolbox import confusion_rows, evaluation_figure, evaluation_text
    from whilst.research.evaluation import evaluate

    if args.jobs < 1:
        raise WhilstError(f"--jobs must be at least 1, not {args.jobs}")
    with progress_bar() as progress, parallel_config(n_jobs=min(args.jobs, max(args.folds, 1))):
        method, corpus = toolbox.prepare(args, progress)
        test = load_corpus(args.test, encoding=args.encoding, progress=progress) if args.test else None
        result = evaluate(corpus, test=test, method=method, folds=args.folds, progress=progress)
    toolbox.warn_of([*corpus.warnings, *(test.warnings if test else ())], result.warnings)
    inputs = inputs_of(args, corpus, test)
    if args.csv:
        toolbox.write_csv(args.csv, confusion_rows(result), inputs)
    if args.plot:
        save_figure(evaluation_figure(result), args.plot, inputs)
    if args.json:
        print_json({"method": args.method, **asdict(result)})
    else:
        print(evaluation_text(result))
