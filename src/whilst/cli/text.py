"""whilst text: print exactly what is analysed in a file."""

import argparse
from pathlib import Path

from whilst.cli.console import progress_bar, warn
from whilst.cli.inputs import STANDARD_INPUT, add_encoding_argument, read_draft
from whilst.formats import holds_many
from whilst.report.safe import one_line, printable
from whilst.text.document import Document
from whilst.text.prose import OPAQUE


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a draft, or - for standard input; a mailbox is shown by sender")
    add_encoding_argument(parser)


def run(args: argparse.Namespace) -> None:
    if args.file == STANDARD_INPUT or not holds_many(Path(args.file), args.encoding):
        _show(read_draft(args.file, args.encoding))
        return
    from whilst.corpus.loading import load_corpus

    with progress_bar() as progress:
        corpus = load_corpus(args.file, encoding=args.encoding, progress=progress)
    warn(corpus.warnings)
    for author in corpus.authors:
        print(f"== {one_line(author)} ==\n")
        for document in corpus.documents[author]:
            _show(document)
            print()


def _show(document: Document) -> None:
    if prose := document.prose.text.replace(OPAQUE, "").strip("\n"):
        print(printable(prose))
    else:
        warn([f"{document.name}: it holds no prose"])
