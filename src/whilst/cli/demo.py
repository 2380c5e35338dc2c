"""`whilst demo`"""

import argparse

from whilst.cli.console import progress_bar


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It uses no network and writes no file."


def run(args: argparse.Namespace) -> None:
    from whilst.api.demo import CREDIT, demo_case
    from whilst.api.writer import Writer
    from whilst.report.terminal import show_check, show_rewrite, terminal

    draft, corpus, me = demo_case()
    console = terminal()
    console.print(
        f"Suppose that {me} publishes a passage unsigned, and {len(corpus.authors)} people could have written it."
    )
    console.print(CREDIT, style="dim")
    with progress_bar() as progress:
        done = Writer(corpus, me).rewrite(draft, seed=0, progress=progress)
    console.rule("1. Check")
    show_check(console, done.before)
    console.rule("2. Rewrite and check again")
    show_rewrite(console, done, "(not saved)", (), most=12)
    console.print("\nNext: `whilst edit` opens the editor, and `whilst check --help` shows how to use your own files.")
