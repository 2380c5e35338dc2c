"""The arguments and the reading that commands share."""

import argparse
import codecs
import sys
from typing import TYPE_CHECKING

from whilst.cli.console import warn
from whilst.corpus.corpus import Corpus
from whilst.errors import WhilstError
from whilst.formats import limits, parse, read
from whilst.progress import Progress
from whilst.text.document import Document

if TYPE_CHECKING:
    from whilst.corpus.sources import Sources
    from whilst.corpus.suspects import Filters

STANDARD_INPUT = "-"


def add_corpus_arguments(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument(
        "--corpus",
        action="append",
        required=required,
        metavar="PATH",
        help="the candidates' writing: a folder per author, a mailbox, a chat export, a table or a zip; can repeat",
    )
    add_suspect_arguments(parser)
    add_encoding_argument(parser)


def add_suspect_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("choosing the candidates")
    group.add_argument(
        "--alias", action="append", type=_alias, metavar="A=B", help="count sender or author A as B; can repeat"
    )
    group.add_argument(
        "--only", action="append", metavar="WHO", help="keep only this name, address or *@domain; can repeat"
    )
    group.add_argument("--exclude", action="append", metavar="WHO", help="leave out the same; can repeat")
    group.add_argument("--min-words", type=int, metavar="N", help="leave out those with fewer words; 0 keeps everyone")
    group.add_argument("--since", metavar="DATE", help="leave out texts dated earlier: 2024, 2024-03 or 2024-03-31")
    group.add_argument("--until", metavar="DATE", help="leave out texts dated later")


def add_encoding_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help="of text files, if not UTF-8, UTF-16 or Windows-1252"
    )


def corpus_from(args: argparse.Namespace, progress: Progress) -> Corpus | None:
    """The corpus that the arguments name, if any. The caller prints its warnings."""
    filters = filters_from(args)
    return sources_from(args, progress).corpus(dict(args.alias or ()), filters) if args.corpus else None


def sources_from(args: argparse.Namespace, progress: Progress) -> "Sources":
    from whilst.corpus.sources import Sources

    return Sources.from_paths(args.corpus or (), encoding=args.encoding, progress=progress)


def filters_from(args: argparse.Namespace) -> "Filters":
    from whilst.corpus.suspects import Filters

    filters = Filters(tuple(args.only or ()), tuple(args.exclude or ()), args.min_words, args.since, args.until)
    if filters != Filters() and not args.corpus:
        raise WhilstError("--only, --exclude, --min-words, --since and --until choose from --corpus; give that too")
    return filters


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
