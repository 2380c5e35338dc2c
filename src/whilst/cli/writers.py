"""The arguments that say who the writer is, shared by `check` and `rewrite`."""

import argparse
from typing import TYPE_CHECKING

from whilst.cli.inputs import add_corpus_arguments, corpus_from
from whilst.cli.model_options import add_embedding_argument, model_options_from
from whilst.progress import Progress

if TYPE_CHECKING:
    from whilst.api.writer import Writer


def add_writer_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus_arguments(parser, required=False)
    parser.add_argument("--me", metavar="NAME", help="which of the corpus's authors you are, by name or address")
    parser.add_argument(
        "--mine", action="append", default=[], metavar="PATH", help="your own writing from elsewhere; can repeat"
    )
    add_embedding_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def writer_from(args: argparse.Namespace, progress: Progress) -> "tuple[Writer, tuple[str, ...]]":
    """The writer, and warnings about their own files."""
    from whilst.api.writer import Writer
    from whilst.corpus.loading import load_documents

    corpus = corpus_from(args, progress)
    mine, warnings = load_documents(args.mine, encoding=args.encoding, progress=progress) if args.mine else ((), ())
    return Writer(corpus, args.me, mine=mine, models=model_options_from(args)), warnings


def input_paths(args: argparse.Namespace) -> list[str]:
    return [*(args.corpus or ()), *args.mine]
