"""What attribute, verify and evaluate share."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from whilst.analysts.methods import DEFAULT, METHODS, analyst
from whilst.cli.console import warn
from whilst.cli.inputs import STANDARD_INPUT, add_corpus_arguments, corpus_from, read_draft
from whilst.cli.outputs import inputs_of
from whilst.corpus.corpus import Corpus
from whilst.errors import WhilstError
from whilst.formats.saving import Input, check_target, save
from whilst.progress import Progress
from whilst.report.figures import plot_path
from whilst.report.safe import csv_text
from whilst.text.document import Document

if TYPE_CHECKING:
    from whilst.analysts.protocol import Analyst

_MOST_WARNINGS = 10


def add_files_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, a folder to read recursively, or -")


def add_shared_arguments(parser: argparse.ArgumentParser, *, table: str) -> None:
    add_corpus_arguments(parser, required=True)
    parser.add_argument(
        "--method", choices=METHODS, default=DEFAULT, metavar="M", help=f"{', '.join(METHODS)} (default: {DEFAULT})"
    )
    parser.add_argument("--mfw", type=int, metavar="N", help="how many most frequent words a method counts or keeps")
    parser.add_argument("--culling", type=float, metavar="PERCENT", help="Delta: drop words that are in fewer samples")
    parser.add_argument("--order", type=int, metavar="N", help="how many items of history a chain uses")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", type=Path, metavar="FILE", help=f"also write {table} as CSV")


def prepare(args: argparse.Namespace, progress: Progress) -> tuple["Analyst", Corpus]:
    """The method and the corpus. What is quick to refuse is refused first."""
    method = analyst(args.method, mfw=args.mfw, culling=args.culling, order=args.order)
    if args.csv:
        if args.csv.is_dir() or not args.csv.parent.is_dir():
            raise WhilstError(f"{args.csv}: --csv needs a file's name, in a folder that exists")
        check_target(args.csv, inputs=inputs_of(args), streams=True)
    if plot := getattr(args, "plot", None):
        check_target(plot_path(plot), inputs=inputs_of(args))
        if args.csv and args.csv.resolve() == Path(plot).resolve():
            raise WhilstError(f"{plot}: --csv and --plot need a file each")
    corpus = corpus_from(args, progress)
    assert corpus is not None
    return method, corpus


def read_documents(args: argparse.Namespace, progress: Progress) -> tuple[list[Document], list[str]]:
    from whilst.corpus.loading import load_documents

    documents: list[Document] = []
    warnings: list[str] = []
    for path in args.files:
        if path == STANDARD_INPUT:
            documents.append(read_draft(path, args.encoding))
        else:
            found, skipped = load_documents(path, encoding=args.encoding, progress=progress)
            documents += found
            warnings += skipped
    return documents, warnings


def warn_of(reading: Sequence[str], files: Sequence[str]) -> None:
    """All that reading left out, and the first of the doubts about single files."""
    warn(reading)
    more = len(files) - _MOST_WARNINGS
    warn([*files[:_MOST_WARNINGS], f"and {more:,} more warnings about single files"] if more > 1 else files)


def write_csv(path: Path, rows: Iterable[Sequence[object]], inputs: Iterable[Input]) -> None:
    save(path, csv_text(rows).encode(), inputs=inputs, streams=True)
