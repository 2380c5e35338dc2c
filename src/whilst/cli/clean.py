"""whilst clean: write a file without its traces, and with no style edits."""

import argparse
from dataclasses import asdict
from pathlib import Path

from whilst.cli.console import print_json
from whilst.cli.inputs import add_encoding_argument, read_draft
from whilst.cli.outputs import inputs_of
from whilst.errors import WhilstError
from whilst.exposure.traces import TraceGroup, find_traces, summarise_traces
from whilst.formats.builder import HIDDEN_TEXT
from whilst.formats.saving import save
from whilst.formats.writing import render
from whilst.report.safe import one_line

_MOST_LISTED = 30
_LONGEST = 300
_UNCHANGED = "The style and the subject are as they were; `whilst check` shows what they give away."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a draft, or - for standard input")
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help="the new file: .txt or .docx, or the source's own .md or .tex",
    )
    add_encoding_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    draft = read_draft(args.file, args.encoding)
    if not draft.text.strip():
        raise WhilstError(f"{draft.name}: it holds no text")
    traces = find_traces(draft)
    output = render(draft, [trace.fix for trace in traces if trace.fix], Path(args.output).suffix)
    save(args.output, output.data, inputs=inputs_of(args, draft))
    groups = summarise_traces(traces)
    if args.json:
        print_json({"output": args.output, "traces": [asdict(group) for group in groups], "dropped": output.dropped})
        return
    print(f"Wrote {one_line(args.output)}." + ("" if groups else " No traces were found."))
    sections = {
        "Removed": [line for group in groups if group.removed for line in _lines(group)],
        "Not carried over": list(output.dropped),
        "Still there, for you to judge": [line for group in groups if not group.removed for line in _lines(group)],
    }
    for title, lines in sections.items():
        if lines:
            print(f"\n{title}", *(f"- {one_line(line)}" for line in lines), sep="\n")
    if draft.format == "pdf":
        print("\nThis is a new file made from the PDF's text. The PDF itself is not cleaned: don't send it.")
    print(f"\n{_UNCHANGED}")


def _lines(group: TraceGroup) -> list[str]:
    """Hidden text is spelt out, so that the writer can tell if any of it was meant to be read."""
    if group.kind != HIDDEN_TEXT:
        return [str(group)]
    lines = [f"{group.kind}: {detail[:_LONGEST]}{'…' * (len(detail) > _LONGEST)}" for detail in group.details]
    more = [f"{group.kind}: {len(lines) - _MOST_LISTED:,} more, which --json lists"]
    return lines if len(lines) <= _MOST_LISTED else lines[:_MOST_LISTED] + more
