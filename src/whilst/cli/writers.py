"""The arguments that say who the writer is, shared by `check` and `rewrite`."""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING

from whilst.cli.inputs import add_corpus_arguments, corpus_from
from whilst.cli.model_options import add_embedding_argument, model_options_from
from whilst.progress import Progress

if TYPE_CHECKING:
    from whilst.api.writer import Writer
    from whilst.text.document import Document


def add_writer_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus_arguments(parser, required=False)
    parser.add_argument("--me", metavar="NAME", help="which of the corpus's authors you are, by name or address")
    parser.add_argument(
        "--mine", action="append", default=[], metavar="PATH", help="your own writing from elsewhere; can repeat"
    )
    parser.add_argument(
        "--with",
        dest="published",
        action="append",
        default=[],
        metavar="PATH",
        help="what is already published under the draft's pen name; can repeat",
    )
    add_embedding_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def writer_from(args: argparse.Namespace, progress: Progress) -> "tuple[Writer, tuple[str, ...]]":
    """The writer, and warnings about their own files."""
    from whilst.api.writer import Writer

    corpus = corpus_from(args, progress)
    mine, own_warnings = documents_from(args.mine, args, progress, args.me)
    published, published_warnings = documents_from(args.published, args, progress)
    writer = Writer(corpus, args.me, mine=mine, published=published, models=model_options_from(args))
    return writer, (*own_warnings, *published_warnings)


def documents_from(
    paths: Sequence[str], args: argparse.Namespace, progress: Progress, author: str | None = None
) -> "tuple[Sequence[Document], Sequence[str]]":
    from whilst.corpus.loading import load_documents

    return load_documents(paths, encoding=args.encoding, author=author, progress=progress) if paths else ((), ())


def input_paths(args: argparse.Namespace) -> list[str]:
    return [*(args.corpus or ()), *args.mine, *args.published]
