"""How often each method names the true author of a case's drafts.

python benchmarks/attribution.py CASE... [--method M]...

A case holds corpus/AUTHOR/ and drafts/AUTHOR/. Cases named alike, such as essays-1 and essays-2, are pooled.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from whilst.analysts.methods import METHODS
from whilst.research.attribution import attribute
from whilst.research.case import Case, load_case


def compare(description: str, measure: Callable[[Sequence[Case], str], str]) -> None:
    """Print a Markdown table, with a row per method and a column per group of cases."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE")
    parser.add_argument("--method", action="append", choices=METHODS, metavar="M", help="can repeat (default: all)")
    args = parser.parse_args()
    groups = defaultdict(list)
    for case in map(load_case, args.cases):
        groups[case.name.partition("-")[0]].append(case)
    print("| Method |", " | ".join(groups), "|\n|---|" + "---|" * len(groups))
    for method in args.method or METHODS:
        print(f"| `{method}` |", " | ".join(measure(cases, method) for cases in groups.values()), "|", flush=True)


def accuracy(cases: Sequence[Case], method: str) -> str:
    right = []
    for case in cases:
        pairs = [(author, draft) for author, own in case.drafts.documents.items() for draft in own]
        results = attribute([draft for _, draft in pairs], case.corpus, method=method)
        right += [result.author == author for result, (author, _) in zip(results, pairs, strict=True)]
    return f"{sum(right) / len(right):.1%}"


if __name__ == "__main__":
    compare(__doc__, accuracy)
