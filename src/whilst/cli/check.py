"""`whilst check`"""

import argparse
from dataclasses import replace

from whilst.cli.console import print_json, progress_bar, warn
from whilst.cli.inputs import read_draft
from whilst.cli.writers import add_writer_arguments, writer_from


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("draft", metavar="DRAFT", help="the file to check, or - for standard input")
    add_writer_arguments(parser)
    parser.add_argument("--deep", action="store_true", help="add unmasking, if there is enough text")
    parser.add_argument("--html", metavar="FILE", help="also write a self-contained report, which holds the draft")


def run(args: argparse.Namespace) -> None:
    from whilst.cli.outputs import inputs_of
    from whilst.formats.saving import save
    from whilst.report.records import check_record
    from whilst.report.terminal import show_check, terminal

    draft = read_draft(args.draft, args.encoding)
    with progress_bar() as progress:
        writer, warnings = writer_from(args, progress)
        found = writer.check(draft, deep=args.deep, progress=progress)
    found = replace(found, warnings=(*warnings, *found.warnings))
    warn(found.warnings)
    if args.html:
        from whilst.report.html import html_report

        save(args.html, html_report(draft, found).encode(), inputs=inputs_of(args, draft))
    if args.json:
        print_json(check_record(found))
    else:
        show_check(terminal(), found)
