"""`whilst rewrite`, and the options that `reword` shares with it."""

import argparse
import os
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whilst.cli.console import print_json, progress_bar, warn
from whilst.cli.inputs import STANDARD_INPUT, read_draft
from whilst.cli.model_options import add_model_arguments
from whilst.cli.writers import add_writer_arguments, documents_from, writer_from
from whilst.errors import WhilstError
from whilst.progress import silent

if TYPE_CHECKING:
    from whilst.api.writer import Writer
    from whilst.text.document import Document


def configure(parser: argparse.ArgumentParser) -> None:
    add_rewriting_arguments(parser, output_required=True)
    parser.add_argument("-i", "--interactive", action="store_true", help="review the edits one by one")
    add_model_arguments(parser)


def add_rewriting_arguments(parser: argparse.ArgumentParser, *, output_required: bool) -> None:
    parser.add_argument("drafts", nargs="+", metavar="DRAFT", help="the files to edit, or - for standard input")
    add_writer_arguments(parser)
    where = parser.add_mutually_exclusive_group(required=output_required)
    where.add_argument("-o", "--output", metavar="FILE", help="where to write one draft; the suffix picks the format")
    where.add_argument("--out-dir", metavar="DIR", help="a folder for the edited drafts, which keep their names")
    parser.add_argument(
        "--strategy",
        choices=("blend", "evade"),
        default="blend",
        help="blend into the crowd (the default), or evade: get as far from you as possible, which leaves its own mark",
    )
    parser.add_argument("--budget", type=float, default=15, metavar="N", help="most edits per 100 words (default 15)")
    parser.add_argument("--seed", type=int, metavar="N", help="make the result repeatable; otherwise its aim is secret")
    parser.add_argument("--keep", action="append", default=[], metavar="TERM", help="never change this; can repeat")
    add_register_argument(parser)
    parser.add_argument(
        "--unlike",
        action="append",
        default=[],
        metavar="PATH",
        help="texts under another pen name, to move away from as well; can repeat",
    )
    parser.add_argument("--redact", action="store_true", help="remove your name, initials and contact details")
    parser.add_argument("--informed", action="store_true", help="also test an analyst who retrains on rewritten text")


def add_register_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--register",
        choices=("formal", "neutral", "casual"),
        help="how formal the words that edits bring in are; by default as the draft is",
    )


def run(args: argparse.Namespace) -> None:
    from whilst.cli.review import review
    from whilst.report.records import rewrite_record
    from whilst.report.terminal import show_rewrite, terminal

    if args.interactive and STANDARD_INPUT in args.drafts:
        raise WhilstError("-i reads your answers from standard input, so the draft must be a file")
    drafts = [read_draft(draft, args.encoding) for draft in args.drafts]
    outputs = checked_outputs(args, drafts)
    writer, options = writer_and_options(args)

    results = []
    for draft, output in zip(drafts, outputs, strict=True):
        asking = partial(review, draft.text) if args.interactive else None
        # A bar would draw over the questions.
        with nullcontext(silent) if args.interactive else progress_bar() as progress:
            done = writer.rewrite(draft, **options, informed=args.informed, review=asking, progress=progress)
        warn(done.before.warnings)
        make_folder(args)
        dropped = done.save(output)
        if args.json:
            results.append(rewrite_record(done, str(output), dropped))
        else:
            show_rewrite(terminal(), done, str(output), dropped, most=0 if args.interactive else None)
    if args.json:
        print_json(results)


def writer_and_options(args: argparse.Namespace) -> "tuple[Writer, dict[str, Any]]":
    """The writer, and what both `Writer.rewrite` and `Writer.reword` take."""
    with progress_bar() as progress:
        writer, warnings = writer_from(args, progress)
        unlike, more = documents_from(args.unlike, args, progress)
    warn([*warnings, *more])
    names = "strategy", "budget", "seed", "keep", "redact", "register"
    return writer, {"unlike": unlike, **{name: getattr(args, name) for name in names}}


def make_folder(args: argparse.Namespace) -> None:
    if args.out_dir:
        Path(args.out_dir).mkdir(mode=0o700, parents=True, exist_ok=True)


def checked_outputs(args: argparse.Namespace, drafts: "list[Document]") -> list[Path]:
    """Whatever would stop a file from being written is said before the work."""
    from whilst.cli.outputs import inputs_of
    from whilst.formats.saving import check_target
    from whilst.formats.writing import render

    outputs = _outputs(args, drafts)
    for draft, output in zip(drafts, outputs, strict=True):
        render(draft, (), output.suffix)
        check_target(output, inputs=inputs_of(args, *drafts))
        folder = next(up for up in output.absolute().parents if up.exists()) if args.out_dir else output.parent
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise WhilstError(f"{output}: it can't be written: {folder} is not a folder that you can write to")
    return outputs


def _outputs(args: argparse.Namespace, drafts: "list[Document]") -> list[Path]:
    from whilst.formats.writing import output_suffix

    if args.output:
        if len(drafts) > 1:
            raise WhilstError("-o takes one draft; use --out-dir for several")
        if args.output == STANDARD_INPUT:
            raise WhilstError("-o needs a file name, as the report goes to standard output")
        return [Path(args.output)]
    names = ("draft" if argument == STANDARD_INPUT else Path(argument).name for argument in args.drafts)
    outputs: dict[str, Path] = {}
    for name, draft in zip(names, drafts, strict=True):
        keeps_name = draft.format == "txt" and draft.name.endswith(name)
        output = Path(args.out_dir, name if keeps_name else Path(name).stem + output_suffix(draft))
        if outputs.setdefault(output.name.casefold(), output) is not output:
            raise WhilstError(f"{draft.name}: another draft would also be written to {output}; rename one")
    return list(outputs.values())
