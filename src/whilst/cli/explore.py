"""whilst explore"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from whilst.analysts.methods import analyst
from whilst.cli import toolbox
from whilst.cli.console import print_json, progress_bar
from whilst.cli.inputs import add_corpus_arguments, corpus_from
from whilst.cli.outputs import inputs_of
from whilst.errors import WhilstError
from whilst.formats.saving import save
from whilst.report.figures import save_figure
from whilst.report.safe import printable
from whilst.research.exploring import DISTANCES, LINKAGES, WINDOW
from whilst.text.document import Document

if TYPE_CHECKING:
    from whilst.api.exploration import Exploration
    from whilst.report.exploring import Result

# Each view, with what it shows and what its --csv holds.
_VIEWS = {
    "table": ("the frequencies of words or character n-grams in each text", "the table"),
    "distances": ("how far apart the texts are, and which is nearest to each", "the matrix"),
    "tree": ("a cluster tree", "the distances"),
    "consensus": ("the clusters that hold over a range of --mfw", "the distances at the largest --mfw"),
    "pca": ("a map of the texts by principal components, with loadings", "the coordinates"),
    "rolling": ("attribution along one long text", "each window's scores"),
    "zeta": ("the words that one group of authors prefers and avoids", "every word's Zeta"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    views = parser.add_subparsers(title="views", dest="view", metavar="VIEW", required=True)
    for name, (shows, table) in _VIEWS.items():
        view = views.add_parser(name, help=shows, description=f"Show {shows}.")
        view.set_defaults(files=[], table=None, chars=None, culling=None, plot=None)
        add_corpus_arguments(view, required=name in ("rolling", "zeta"))
        if name == "rolling":
            view.add_argument("files", nargs=1, metavar="FILE", help="the text, or -")
            view.add_argument("--window", type=int, default=WINDOW, metavar="WORDS", help=f"(default: {WINDOW})")
            view.add_argument("--step", type=int, metavar="WORDS", help="between windows (default: a quarter of one)")
            toolbox.add_method_arguments(view, usual="frequent and masked together")
        elif name == "zeta":
            view.add_argument("--author", action="append", required=True, metavar="NAME", help="one group; can repeat")
            view.add_argument("--against", action="append", metavar="NAME", help="the other (default: everyone else)")
            view.add_argument("--segment", type=int, metavar="WORDS", help="(default: 2000, or less for little text)")
        else:
            _add_feature_arguments(view, name)
        toolbox.add_output_arguments(view, table=table)
        if name != "table":
            view.add_argument("--plot", metavar="FILE", help="draw it: .png, .svg or .pdf")


def _add_feature_arguments(view: argparse.ArgumentParser, name: str) -> None:
    add = view.add_argument
    add("files", nargs="*", metavar="FILE", help="texts of unknown authorship: a file, a folder, or -")
    add("--table", type=Path, metavar="FILE", help="a table of frequencies, in place of texts")
    add("--chars", type=int, metavar="N", help="count n-grams of N characters, not words")
    if name == "consensus":
        add(
            "--mfw",
            type=toolbox.series(int),
            default="100:1000:100",
            metavar="FROM:TO:STEP",
            help="(default: %(default)s)",
        )
        add("--strength", type=float, default=50, metavar="PERCENT", help="of trees that a cluster needs (default: 50)")
    else:
        add("--mfw", type=int, metavar="N", help="how many most frequent features (default: 500, or all of a table's)")
    add("--culling", type=float, metavar="PERCENT", help="drop features that are in fewer of the texts")
    if name in ("distances", "tree", "consensus"):
        add("--distance", choices=DISTANCES, default="delta", help="(default: delta, which is Burrows')")
    if name in ("tree", "consensus"):
        add("--linkage", choices=LINKAGES, default="ward", help="(default: ward)")
        add("--newick", type=Path, metavar="FILE", help="also write the tree in Newick format")
    if name == "pca":
        add("--loadings", type=Path, metavar="FILE", help="also write the loadings as CSV")


def run(args: argparse.Namespace) -> None:
    from whilst.api.exploration import explore
    from whilst.report.exploring import tables
    from whilst.report.exploring.summaries import summary
    from whilst.research.exploring.components import Components
    from whilst.research.exploring.trees import Tree

    if bool(args.table) == bool(args.corpus or args.files):
        raise WhilstError("give either texts, as --corpus PATH or FILE, or a table of frequencies, as --table FILE")
    toolbox.check_outputs(args)
    with progress_bar() as progress:
        corpus = corpus_from(args, progress)
        documents, skipped = toolbox.read_documents(args, progress)
        study = explore(
            args.table or corpus,
            unknown=documents,
            chars=args.chars,
            culling=args.culling or 0,
            encoding=args.encoding,
            progress=progress,
        )
        toolbox.warn_of([*(corpus.warnings if corpus else ()), *skipped], [])
        result = _view(study, args, documents)
    inputs = inputs_of(args, corpus, *documents)
    if args.csv:
        toolbox.write_csv(args.csv, tables.rows(result), inputs)
    if isinstance(result, Tree) and args.newick:
        save(args.newick, f"{printable(result.newick)}\n".encode(), inputs=inputs, streams=True)
    if isinstance(result, Components) and args.loadings:
        toolbox.write_csv(args.loadings, tables.loading_rows(result), inputs)
    toolbox.warn_of(study.warnings, save_figure(study.figure(result), args.plot, inputs) if args.plot else [])
    if args.json:
        print_json(tables.record(result))
    else:
        print(summary(result))


def _view(study: "Exploration", args: argparse.Namespace, documents: list[Document]) -> "Result":
    match args.view:
        case "table":
            return study.table(args.mfw)
        case "distances":
            return study.distances(args.mfw, distance=args.distance)
        case "tree":
            return study.tree(args.mfw, distance=args.distance, linkage=args.linkage)
        case "consensus":
            return study.consensus(args.mfw, distance=args.distance, linkage=args.linkage, strength=args.strength)
        case "pca":
            return study.pca(args.mfw)
        case "zeta":
            return study.zeta(args.author, args.against or (), segment=args.segment)
    if len(documents) > 1:
        raise WhilstError(f"{args.files[0]}: it holds {len(documents):,} texts, and rolling attribution takes one")
    settings = {name: value for name in ("mfw", "culling", "order") if (value := getattr(args, name)) is not None}
    if settings and not args.method:
        raise WhilstError(f"--{min(settings)} is a setting of one method, so name that with --method")
    method = analyst(args.method, **settings) if args.method else None
    return study.rolling(documents[0], method=method, window=args.window, step=args.step)
