"""whilst evaluate"""

import argparse
from dataclasses import asdict
from typing import Any

from whilst.analysts.methods import DEFAULT, analyst
from whilst.cli import toolbox
from whilst.cli.console import print_json, progress_bar, warn
from whilst.cli.inputs import add_corpus_arguments, corpus_from
from whilst.cli.outputs import inputs_of
from whilst.errors import WhilstError

# The settings, each with the method that a sweep of it uses unless one is named. The panel has no settings.
_SWEPT_METHODS = {"mfw": "delta", "culling": "delta", "order": "markov"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_corpus_arguments(parser, required=True)
    toolbox.add_method_arguments(parser, usual=f"{DEFAULT}; in a sweep, delta or markov", sweeps=True)
    toolbox.add_output_arguments(parser, table="the confusion matrix, or a sweep,")
    trials = parser.add_mutually_exclusive_group()
    trials.add_argument("--test", action="append", metavar="PATH", help="texts to test on, laid out like a corpus")
    trials.add_argument("--folds", type=int, default=5, metavar="N", help="for cross-validation (default: 5)")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="how many folds to run at once (default: 1)")
    parser.add_argument(
        "--plot", metavar="FILE", help="draw the confusion matrix and calibration, or a sweep: .png, .svg or .pdf"
    )


def run(args: argparse.Namespace) -> None:
    from joblib import parallel_config

    from whilst.corpus.loading import load_corpus
    from whilst.report import toolbox as report
    from whilst.report.figures import save_figure
    from whilst.research.evaluation import evaluate_each

    if args.jobs < 1:
        raise WhilstError(f"--jobs must be at least 1, not {args.jobs}")
    swept, settings = _settings(args)
    method = args.method or _SWEPT_METHODS.get(swept, DEFAULT)
    analysts = [analyst(method, **own) for own in settings]
    toolbox.check_outputs(args)
    with progress_bar() as progress, parallel_config(n_jobs=min(args.jobs, max(args.folds, 1))):
        corpus = corpus_from(args, progress)
        assert corpus is not None
        test = load_corpus(args.test, encoding=args.encoding, progress=progress) if args.test else None
        result, *others = evaluate_each(corpus, test, analysts, args.folds, progress)
    toolbox.warn_of([*corpus.warnings, *(test.warnings if test else ())], result.warnings)
    inputs = inputs_of(args, corpus, test)
    sweep = dict(zip(getattr(args, swept), [result, *others], strict=True)) if swept else {}
    if args.csv:
        toolbox.write_csv(args.csv, report.sweep_rows(swept, sweep) if swept else report.confusion_rows(result), inputs)
    if args.plot:
        figure = report.sweep_figure(method, swept, sweep) if swept else report.evaluation_figure(result)
        warn(save_figure(figure, args.plot, inputs))
    if args.json:
        records = [{"method": method, swept: value, **asdict(one)} for value, one in sweep.items()]
        print_json(records or {"method": method, **asdict(result)})
    else:
        print(report.sweep_text(method, swept, sweep) if swept else report.evaluation_text(result))


def _settings(args: argparse.Namespace) -> tuple[str, list[dict[str, Any]]]:
    """The setting that has several values, or an empty string, and the settings of each run."""
    given = {name: values for name in _SWEPT_METHODS if (values := getattr(args, name))}
    fixed = {name: values[0] for name, values in given.items()}
    match [name for name, values in given.items() if len(values) > 1]:
        case [swept]:
            return swept, [{**fixed, swept: value} for value in given[swept]]
        case [first, second, *_]:
            raise WhilstError(f"sweep one setting at a time, not both --{first} and --{second}")
    return "", [fixed]
