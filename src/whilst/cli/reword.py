"""`whilst reword`"""

import argparse
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import current_thread, main_thread
from typing import TYPE_CHECKING, Any

from whilst.cli.console import print_json, progress_bar, warn
from whilst.cli.inputs import STANDARD_INPUT, read_draft
from whilst.cli.model_options import add_paraphraser_arguments, model_options_from
from whilst.cli.rewrite import add_rewriting_arguments, checked_outputs, make_folder, writer_and_options
from whilst.errors import WhilstError

if TYPE_CHECKING:
    from whilst.rewriting.outcome import Rewrite
    from whilst.text.document import Document
    from whilst.workspace.conversation import Conversation

_SECONDS_TO_STOP = 10
_UNREAD = (
    "--accept-all is for experiments: nobody reads the model's wordings. Of those that the default model offered in "
    "tests, {:.0%} changed the meaning (model-labelled). Do not send the result as your own word."
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_rewriting_arguments(parser, output_required=False)
    unasked = parser.add_mutually_exclusive_group()
    unasked.add_argument("--list", action="store_true", help="only print each passage's wordings; nothing is written")
    unasked.add_argument(
        "--accept-all", action="store_true", help="for experiments: take the model's wordings unread, errors and all"
    )
    add_paraphraser_arguments(parser)


def run(args: argparse.Namespace) -> None:
    from whilst import models
    from whilst.rewriting.propose.paraphrases import CHANGED_MEANING

    _check(args)
    drafts = [read_draft(draft, args.encoding) for draft in args.drafts]
    outputs = [] if args.list else checked_outputs(args, drafts)
    paraphraser = models.paraphraser(model_options_from(args))
    if not paraphraser and not args.no_model:
        warn([models.NO_PARAPHRASER])
    if args.accept_all:
        warn([_UNREAD.format(CHANGED_MEANING)])
    writer, options = writer_and_options(args)

    talks, records = [], list[object]()
    try:
        for index, draft in enumerate(drafts):
            with progress_bar() as progress:
                talks.append(writer.reword(draft, **options, paraphraser=paraphraser, progress=progress))
            warn([*writer.dossier(draft).warnings, *(f"{draft.name}: {note}" for note in draft.warnings)])
            if args.list:
                records += _list(args, draft, talks[-1])
            elif not _reword(args, draft, talks[-1], outputs[index], records):
                break
        if args.json:
            print_json(records)
    finally:
        _stop(talks)


def _check(args: argparse.Namespace) -> None:
    if args.list and (len(args.drafts) > 1 or args.output or args.out_dir):
        raise WhilstError("--list takes one draft and writes nothing, so it needs no -o or --out-dir")
    if not (args.list or args.output or args.out_dir):
        raise WhilstError("say where to write the result, with -o FILE or --out-dir DIR")
    if STANDARD_INPUT in args.drafts and not (args.list or args.accept_all):
        raise WhilstError("reword reads your answers from standard input, so the draft must be a file")


def _list(args: argparse.Namespace, draft: "Document", talk: "Conversation") -> list[dict[str, Any]]:
    from whilst.cli.dialogue import show_passage, show_wordings
    from whilst.report.terminal import terminal

    with progress_bar() as progress:
        talk.wait_for_all(progress)
    warn(talk.notes)
    records = []
    for passage in talk.passages:
        wordings = talk.wordings(passage)
        listed = [{"text": w.text, "effect": round(w.effect, 4), "source": w.source} for w in wordings]
        records.append({"span": passage.span, "original": draft.text[slice(*passage.span)], "wordings": listed})
        if not args.json:
            show_passage(terminal(), passage)
            show_wordings(terminal(), wordings)
    return records


def _reword(
    args: argparse.Namespace, draft: "Document", talk: "Conversation", output: Path, records: list[object]
) -> bool:
    """Returns whether to go on to the next draft."""
    from whilst.cli.dialogue import Dialogue
    from whilst.report.records import rewrite_record
    from whilst.report.terminal import show_rewrite, terminal

    go_on = True
    with _kept_whatever_happens(args, draft, talk, output):
        if args.accept_all:
            with progress_bar() as progress:
                talk.accept_all(progress)
        else:
            try:
                Dialogue(talk).run()
            except KeyboardInterrupt:
                if not talk.confirmed:
                    raise
                go_on = False
        with progress_bar() as progress:
            done: Rewrite = talk.finish(informed=args.informed, progress=progress)
        make_folder(args)
        dropped = done.save(output)
    if args.json:
        records.append(rewrite_record(done, str(output), dropped))
    else:
        show_rewrite(terminal(), done, str(output), dropped)
    return go_on


@contextmanager
def _kept_whatever_happens(
    args: argparse.Namespace, draft: "Document", talk: "Conversation", output: Path
) -> Iterator[None]:
    """A closed terminal counts as Ctrl-C. If the work ends badly, the confirmed wordings are saved, or else printed."""
    from whilst.cli.outputs import inputs_of
    from whilst.formats.saving import save
    from whilst.formats.writing import render
    from whilst.report.safe import one_line
    from whilst.rewriting.changes import edits_of

    names = ("SIGHUP", "SIGTERM") if current_thread() is main_thread() else ()
    signals = [getattr(signal, name) for name in names if hasattr(signal, name)]
    handlers = {number: signal.signal(number, signal.default_int_handler) for number in signals}
    try:
        yield
    except BaseException:
        if confirmed := () if args.accept_all else talk.confirmed:
            try:
                make_folder(args)
                save(output, render(draft, edits_of(confirmed), output.suffix).data, inputs=inputs_of(args, draft))
                lines = [f"Your wordings are in {output}. Its traces and your name are still in it: run rewrite on it."]
            except (WhilstError, OSError):
                lines = ["Your wordings could not be saved, so here they are.", *(c.new for c in confirmed)]
            with suppress(OSError):
                print("", *map(one_line, lines), sep="\n", file=sys.stderr)
        raise
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _stop(talks: "list[Conversation]") -> None:
    """Python's own shutdown aborts under a running model, and a core dump would put the draft on disk."""
    error = sys.exception()
    with suppress(KeyboardInterrupt):
        if all([talk.close(_SECONDS_TO_STOP) for talk in talks]):  # noqa: C419
            return
    with suppress(OSError):
        sys.stdout.flush()
        if error:
            warn([str(error) or "interrupted"])
    os._exit(1 if error else 0)
