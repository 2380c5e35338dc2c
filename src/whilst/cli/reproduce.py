"""whilst reproduce"""

import argparse
from pathlib import Path

from whilst.cli.console import progress_bar, warn
from whilst.cli.inputs import add_encoding_argument
from whilst.errors import WhilstError
from whilst.report.safe import one_line

_PARTS = ("corpus", "drafts")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paper", choices=("obfuscation", "markov"), help="Kacmarcik & Gamon 2006, or Sanderson & Guenter 2006"
    )
    parser.add_argument("case", type=Path, metavar="CASE", help="a folder with corpus/AUTHOR/ and drafts/AUTHOR/")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the summary, tables and figures")
    parser.add_argument("--author", metavar="NAME", help="obfuscation: whom to hide (default: who has most drafts)")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="how many runs at once (default: 1)")
    add_encoding_argument(parser)


def run(args: argparse.Namespace) -> None:
    from joblib import cpu_count, parallel_config

    from whilst.report.markov import markov_sections
    from whilst.report.obfuscation import obfuscation_sections
    from whilst.report.reproduction import write_reproduction
    from whilst.research.case import load_case
    from whilst.research.markov.experiment import reproduce_markov
    from whilst.research.obfuscation.experiment import reproduce_obfuscation

    _check(args)
    with progress_bar() as progress, parallel_config(n_jobs=min(args.jobs, cpu_count())):
        case = load_case(args.case, encoding=args.encoding, progress=progress)
        if args.paper == "markov":
            sections = markov_sections(reproduce_markov(case, progress))
        else:
            sections = obfuscation_sections(reproduce_obfuscation(case, args.author, progress))
        summary = write_reproduction(sections, args.out, [args.case / part for part in _PARTS])
    warn([*case.corpus.warnings, *case.drafts.warnings])
    print(f"Wrote {one_line(str(summary))}, with its tables and figures beside it.")


def _check(args: argparse.Namespace) -> None:
    """Refuse now what would otherwise fail after minutes of work."""
    if args.jobs < 1:
        raise WhilstError(f"--jobs must be at least 1, not {args.jobs}")
    if args.author and args.paper == "markov":
        raise WhilstError("--author is for obfuscation; markov tries every author")
    out = args.out.resolve()
    if not next(path for path in (out, *out.parents) if path.exists()).is_dir():
        raise WhilstError(f"{args.out}: --out needs a folder, and a file is in the way")
    if any(out.is_relative_to((args.case / part).resolve()) for part in _PARTS):
        raise WhilstError(f"{args.out}: results there would be read as part of the case; choose another folder")
