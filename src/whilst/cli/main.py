"""Finds the command, runs it, and turns errors into messages."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from whilst.errors import WhilstError

# Each is a module here with `configure(parser)` and `run(args)`. Only the one that was asked for is imported.
COMMANDS = {
    "demo": "check, rewrite and re-check a real text",
    "check": "would stylometry name you as the author of a draft, and why",
    "rewrite": "edit drafts so that they point at you less",
    "reword": "reword a draft with you, one confirmed sentence at a time",
    "edit": "open the local editor in a browser",
    "link": "do texts or pen names share an author",
    "clean": "remove metadata and other traces, with no style edits",
    "text": "print exactly what is analysed in a file",
    "corpus": "show usable words per author, and what was skipped",
    "attribute": "name the most likely author of each file",
    "verify": "score whether one author wrote each file",
    "unmask": "compare files with an author by unmasking",
    "evaluate": "measure a method's accuracy on a corpus",
    "explore": "look at texts: frequencies, distances, trees, maps, rolling attribution and Zeta",
    "reproduce": "rerun the experiments of the two papers",
    "models": "list, download and remove optional local models",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    # A run makes millions of small objects and few cycles, and the default spends a fifth of its time looking for them.
    gc.set_threshold(200_000, 20, 20)
    atexit.register(gc.freeze)  # Nor need it look on the way out.
    # Idle BLAS threads would spin, and take the cores from the work between two matrix products.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        args = _parser(arguments[0] if arguments else "").parse_args(arguments)
        from whilst.cli.console import warned

        warned.clear()
        args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("\nwhilst: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (WhilstError, OSError) as error:
        from whilst.report.safe import printable

        message = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        print(f"whilst: {printable(str(message))}", file=sys.stderr)
        return 1
    return 0


def _parser(chosen: str) -> argparse.ArgumentParser:
    from whilst import __version__

    parser = argparse.ArgumentParser(
        prog="whilst", description="See whether stylometry would name you, and edit a draft so that it is harder."
    )
    parser.add_argument("--version", action="version", version=f"whilst {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            module = import_module(f"whilst.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser
