"""whilst link"""

import argparse

from whilst.cli.console import print_json, progress_bar, warn
from whilst.cli.inputs import STANDARD_INPUT, add_encoding_argument, add_suspect_arguments, corpus_from, read_draft


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "texts", nargs="+", metavar="PATH", help="two or more files, or folders that each hold one pen name's texts"
    )
    parser.add_argument(
        "--corpus",
        action="append",
        metavar="PATH",
        help="other people's writing of the same kind, so that what they all do is no evidence; can repeat",
    )
    parser.add_argument("--json", action="store_true", help="print each pair's files, score and same_author as JSON")
    add_encoding_argument(parser)
    add_suspect_arguments(parser)


def run(args: argparse.Namespace) -> None:
    from whilst.exposure.linking.links import NO_PROOF, link

    texts = [read_draft(path, args.encoding) if path == STANDARD_INPUT else _Given(path) for path in args.texts]
    with progress_bar() as progress:
        corpus = corpus_from(args, progress)
        links = link(texts, corpus=corpus, encoding=args.encoding, progress=progress)
    warn([*(corpus.warnings if corpus else ()), *(warning for found in links for warning in found.warnings)])
    if args.json:
        warn([NO_PROOF])
        print_json([{"files": found.files, "score": found.score, "same_author": found.same_author} for found in links])
    else:
        from whilst.report.links import show_links
        from whilst.report.terminal import terminal

        show_links(terminal(), links, background=corpus is not None)


class _Given:
    """A path that keeps its spelling, so that results name it as the user did."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __fspath__(self) -> str:
        return self._path
