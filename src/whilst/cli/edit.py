"""`whilst edit`"""

import argparse
import os
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from whilst.cli.console import progress_bar, warn
from whilst.cli.inputs import add_corpus_arguments, filters_from, read_draft, sources_from
from whilst.cli.model_options import add_embedding_argument, add_model_arguments, model_options_from
from whilst.cli.rewrite import add_register_argument
from whilst.cli.writers import documents_from
from whilst.errors import WhilstError
from whilst.progress import Progress

if TYPE_CHECKING:
    from whilst.editor.session import Session
    from whilst.workspace.setup import Setup


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("draft", nargs="?", metavar="DRAFT", help="a draft, which is never changed, or saved work")
    add_corpus_arguments(parser, required=False)
    parser.add_argument("--me", metavar="NAME", help="the candidate that you are, by name or address")
    parser.add_argument("--mine", action="append", metavar="PATH", help="more of your own writing; can repeat")
    parser.add_argument(
        "--with",
        dest="published",
        action="append",
        metavar="PATH",
        help="what is already published under the draft's pen name; can repeat",
    )
    add_register_argument(parser)
    parser.add_argument("--port", type=_port, default=0, metavar="N", help="the port on 127.0.0.1 (default: any free)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_embedding_argument(parser)
    add_model_arguments(parser, paraphraser=True)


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
    if any(worker.running for worker in editor.workers.values()):
        # Python's own shutdown aborts under a running model, and a core dump would put the draft on disk.
        os._exit(0)


def _session(args: argparse.Namespace) -> "Session":
    """Whatever is wrong with the arguments is said now, in the terminal."""
    from whilst import models
    from whilst.editor.session import Safe, Session
    from whilst.workspace.drafts import Draft
    from whilst.workspace.work import Work

    if args.me and not args.corpus and not args.mine:
        raise WhilstError("--me names one of the authors in --corpus; give that too, or choose in the editor")
    options = model_options_from(args)
    models.assistant(options)
    models.paraphraser(options)
    if options.embedding:
        models.embedding_analyst(options.embedding)
    if args.draft and _is_saved_work(Path(args.draft)):
        if args.corpus or args.mine or args.published or args.register:
            raise WhilstError(f"{args.draft}: saved work holds its own set-up; open it alone, and add to it there")
        return Session(None, options, args.encoding, Safe(path=Path(args.draft).resolve()))
    draft = Draft(read_draft(args.draft, args.encoding)) if args.draft else None
    with progress_bar() as progress:
        return Session(Work.on(_setup(args, progress), draft), options, args.encoding)


def _is_saved_work(path: Path) -> bool:
    from whilst.workspace import sealing

    if not path.is_file():
        return False
    with path.open("rb") as file:
        opening = file.read(100)
    if path.suffix == sealing.SUFFIX:
        sealing.check_sealed(str(path), opening)
    return sealing.is_sealed(opening)


def _setup(args: argparse.Namespace, progress: Progress) -> "Setup":
    """Those whom the filters leave out are read too, so that they can be ticked in the page."""
    from whilst.corpus.corpus import Corpus
    from whilst.corpus.names import resolve_author
    from whilst.corpus.sources import Sources
    from whilst.corpus.suspects import choose, default_suspects
    from whilst.workspace.people import YOU, People, with_aliases
    from whilst.workspace.setup import Setup

    filters = filters_from(args)
    people = People(with_aliases(sources_from(args, progress), dict(args.alias or ())), args.since, args.until)
    chosen = choose(people.corpus, filters)
    me = resolve_author(chosen, args.me) if args.corpus and args.me else args.me
    ticks = {}
    if filters.only or filters.exclude:
        suspects = default_suspects(chosen, me).documents
        decided = people.corpus.documents if filters.only else chosen.left_out
        ticks = {author: author in suspects for author in decided}
    if args.mine:
        me = me or YOU
        mine, warnings = documents_from(args.mine, args, progress, args.me)
        own = Sources.from_corpus(Corpus({me: tuple(mine)}, tuple(warnings)))
        people = replace(people, sources=people.sources + own)
    published, warnings = documents_from(args.published, args, progress)
    warn(warnings)
    return Setup(people, people.label_of(me), ticks, args.min_words, published=tuple(published), register=args.register)


def _port(argument: str) -> int:
    if not argument.isdecimal() or int(argument) > 65_535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(argument)
