"""`whilst edit`"""

import argparse
import os
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from whilst.cli.console import progress_bar
from whilst.cli.inputs import add_corpus_arguments, corpus_from, read_draft
from whilst.cli.model_options import add_embedding_argument, add_model_arguments, model_options_from
from whilst.errors import WhilstError

if TYPE_CHECKING:
    from whilst.editor.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("draft", nargs="?", metavar="DRAFT", help="the file to open, which is never changed")
    add_corpus_arguments(parser, required=False)
    parser.add_argument("--me", metavar="NAME", help="the candidate that you are, by name or address")
    parser.add_argument("--mine", action="append", metavar="PATH", help="more of your own writing; can repeat")
    parser.add_argument("--port", type=_port, default=0, metavar="N", help="the port on 127.0.0.1 (default: any free)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_embedding_argument(parser)
    add_model_arguments(parser)


def run(args: argparse.Namespace) -> None:
    import webbrowser

    from whilst.editor.server import Editor

    editor = Editor(_session(args), args.port)
    with suppress(KeyboardInterrupt):
        print(editor.keys.url, flush=True)
        print("The editor is at that address, on this computer only. Ctrl-C stops it.", file=sys.stderr)
        if not args.no_browser:
            # Opening some browsers returns only when they close.
            threading.Thread(target=webbrowser.open, args=[editor.keys.url_for_one_visit()], daemon=True).start()
        editor.run()
    if editor.worker.running:
        # Python's own shutdown aborts under a running model, and a core dump would put the draft on disk.
        os._exit(0)


def _session(args: argparse.Namespace) -> "Session":
    """Whatever is wrong with the arguments is said now, in the terminal."""
    from whilst import models
    from whilst.corpus.corpus import Corpus
    from whilst.corpus.loading import load_documents
    from whilst.corpus.names import resolve_author
    from whilst.editor.crowd import NOBODY, YOU, joined
    from whilst.editor.session import Session

    if args.me and not args.corpus and not args.mine:
        raise WhilstError("--me names one of the authors in --corpus; give that too, or choose in the editor")
    options = model_options_from(args)
    models.assistant(options)
    if options.embedding:
        models.embedding_analyst(options.embedding)
    draft = read_draft(args.draft, args.encoding) if args.draft else None
    with progress_bar() as progress:
        corpus = corpus_from(args, progress)
        me = resolve_author(corpus, args.me) if corpus and args.me else args.me
        if args.mine:
            me = me or YOU
            mine, warnings = load_documents(args.mine, encoding=args.encoding, progress=progress)
            corpus = joined([corpus or NOBODY, Corpus({me: mine}, warnings)])
    return Session(corpus, me, draft, options, args.encoding)


def _port(argument: str) -> int:
    if not argument.isdecimal() or int(argument) > 65_535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(argument)
