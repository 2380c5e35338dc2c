"""What the analyst's commands share."""

import argparse
import math
from collections.abc import Callable, Iterable, Sequence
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
_MOST_VALUES = 200


def add_files_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, a folder to read recursively, or -")


def add_shared_arguments(parser: argparse.ArgumentParser, *, table: str) -> None:
    add_corpus_arguments(parser, required=True)
    add_method_arguments(parser, usual=DEFAULT)
    parser.set_defaults(method=DEFAULT)
    add_output_arguments(parser, table=table)


def add_method_arguments(parser: argparse.ArgumentParser, *, usual: str, sweeps: bool = False) -> None:
    """`usual` says what the command does when no method is named."""
    parser.add_argument("--method", choices=METHODS, metavar="M", help=f"{', '.join(METHODS)} (default: {usual})")
    for option, kind, name, meaning in (
        ("--mfw", int, "N", "how many most frequent words a method counts or keeps"),
        ("--culling", float, "PERCENT", "Delta: drop words that are in fewer samples"),
        ("--order", int, "N", "how many items of history a chain uses"),
    ):
        more = "; FROM:TO:STEP tries each" if sweeps else ""
        parser.add_argument(option, type=series(kind) if sweeps else kind, metavar=name, help=meaning + more)


def add_output_arguments(parser: argparse.ArgumentParser, *, table: str) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", type=Path, metavar="FILE", help=f"also write {table} as CSV")


def series(kind: Callable[[str], float]) -> Callable[[str], list[float]]:
    """An argument's type for `100`, `100,500` and `100:1000:100`, which includes its end."""

    def values(argument: str) -> list[float]:
        try:
            if ":" not in argument:
                found = sorted(set(map(kind, argument.split(","))))
            else:
                start, end, step = map(kind, argument.split(":"))
                count = math.floor((end - start) / step + 1e-9) + 1 if step > 0 else 0
                found = [round(start + number * step, 9) for number in range(min(count, _MOST_VALUES + 1))]
        except (ValueError, OverflowError):
            found = []
        if not 1 <= len(found) <= _MOST_VALUES:
            raise argparse.ArgumentTypeError(
                f"write a number, a list as in 100,500, or a range as in 100:1000:100; {_MOST_VALUES} values at most"
            )
        return found

    return values


def prepare(args: argparse.Namespace, progress: Progress) -> tuple["Analyst", Corpus]:
    """The method and the corpus. What is quick to refuse is refused first."""
    method = analyst(args.method, mfw=args.mfw, culling=args.culling, order=args.order)
    check_outputs(args)
    corpus = corpus_from(args, progress)
    assert corpus is not None
    return method, corpus


def check_outputs(args: argparse.Namespace) -> None:
    taken: dict[Path, str] = {}
    for option in "csv", "newick", "loadings", "plot":
        if not (given := getattr(args, option, None)):
            continue
        path = plot_path(given) if option == "plot" else given
        if path.is_dir() or not path.parent.is_dir():
            raise WhilstError(f"{path}: --{option} needs a file's name, in a folder that exists")
        check_target(path, inputs=inputs_of(args), streams=option != "plot")
        if (other := taken.setdefault(path.resolve(), option)) != option:
            raise WhilstError(f"{path}: --{other} and --{option} need a file each")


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
