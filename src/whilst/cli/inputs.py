"""The arguments and the reading that commands share."""

import argparse
import codecs
import sys

from whilst.cli.console import warn
from whilst.corpus.corpus import Corpus
from whilst.formats import limits, parse, read
from whilst.progress import Progress
from whilst.text.document import Document

STANDARD_INPUT = "-"


def add_corpus_arguments(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument(
        "--corpus",
        action="append",
        required=required,
        metavar="PATH",
        help="the candidates' writing: a folder per author, Author_Title files, a mailbox or a table; can repeat",
    )
    add_alias_argument(parser)
    add_encoding_argument(parser)


def add_alias_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--alias", action="append", type=_alias, metavar="A=B", help="count sender or author A as B; can repeat"
    )


def add_encoding_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help="of text files, if not UTF-8, UTF-16 or Windows-1252"
    )


def corpus_from(args: argparse.Namespace, progress: Progress) -> Corpus | None:
    """The corpus that the arguments name, if any. The caller prints its warnings."""
    from whilst.corpus.loading import load_corpus

    if not args.corpus:
        return None
    return load_corpus(args.corpus, aliases=dict(args.alias or ()), encoding=args.encoding, progress=progress)


def read_draft(argument: str, encoding: str | None) -> Document:
    """The file, or standard input for `-`."""
    if argument == STANDARD_INPUT:
        draft = parse("standard input", sys.stdin.buffer.read(limits.FILE_BYTES + 1), encoding=encoding)
    else:
        draft = read(argument, encoding=encoding)
    limits.check_draft(draft)
    warn(f"{draft.name}: {warning}" for warning in draft.warnings)
    return draft


def _alias(argument: str) -> tuple[str, str]:
    alias, _, name = (part.strip() for part in argument.partition("="))
    if not alias or not name:
        raise argparse.ArgumentTypeError("write it as A=B, such as ann@home.example=ann@work.example")
    return alias, name


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise argparse.ArgumentTypeError(f"{name!r} is not a known encoding") from None
