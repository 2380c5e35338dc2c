"""`whilst rewrite`"""

import argparse
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from whilst.cli.console import print_json, progress_bar, warn
from whilst.cli.inputs import STANDARD_INPUT, read_draft
from whilst.cli.model_options import add_model_arguments
from whilst.cli.writers import add_writer_arguments, input_paths, writer_from
from whilst.errors import WhilstError
from whilst.progress import silent

if TYPE_CHECKING:
    from whilst.text.document import Document


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drafts", nargs="+", metavar="DRAFT", help="the files to edit, or - for standard input")
    add_writer_arguments(parser)
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("-o", "--output", metavar="FILE", help="where to write one draft; the suffix picks the format")
    where.add_argument("--out-dir", metavar="DIR", help="a folder for the edited drafts, which keep their names")
    parser.add_argument(
        "--strategy",
        choices=("blend", "evade"),
        default="blend",
        help="blend into the crowd (the default), or evade: get as far from you as possible, which leaves its own mark",
    )
    parser.add_argument("--budget", type=float, default=15, metavar="N", help="most edits per 100 words (default 15)")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="make the result repeatable; otherwise its luck is secret"
    )
    parser.add_argument("--keep", action="append", default=[], metavar="TERM", help="never change this; can repeat")
    parser.add_argument("--redact", action="store_true", help="remove your name, initials and contact details")
    parser.add_argument("--informed", action="store_true", help="also test an analyst who retrains on rewritten text")
    parser.add_argument("-i", "--interactive", action="store_true", help="review the edits one by one")
    add_model_arguments(parser)


def run(args: argparse.Namespace) -> None:
    from whilst.cli.review import review
    from whilst.formats.writing import check_target, render
    from whilst.report.records import rewrite_record
    from whilst.report.terminal import show_rewrite, terminal

    if args.interactive and STANDARD_INPUT in args.drafts:
        raise WhilstError("-i reads your answers from standard input, so the draft must be a file")
    drafts = [read_draft(draft, args.encoding) for draft in args.drafts]
    outputs = _outputs(args, drafts)
    for draft, output in zip(drafts, outputs, strict=True):
        render(draft, (), output.suffix)
        check_target(output, inputs=[*args.drafts, *draft.includes, *input_paths(args)])
    with progress_bar() as progress:
        writer, warnings = writer_from(args, progress)
    warn(warnings)

    results = []
    for draft, output in zip(drafts, outputs, strict=True):
        # A bar would draw over the questions.
        with nullcontext(silent) if args.interactive else progress_bar() as progress:
            done = writer.rewrite(
                draft,
                strategy=args.strategy,
                budget=args.budget,
                seed=args.seed,
                keep=args.keep,
                redact=args.redact,
                informed=args.informed,
                review=partial(review, draft.text) if args.interactive else None,
                progress=progress,
            )
        warn(done.before.warnings)
        if args.out_dir:
            output.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        dropped = done.save(output)
        if args.json:
            results.append(rewrite_record(done, str(output), dropped))
        else:
            show_rewrite(terminal(), done, str(output), dropped, most=0 if args.interactive else None)
    if args.json:
        print_json(results)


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
