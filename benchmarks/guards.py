"""How many changed facts the guards stop, and how many faithful paraphrases they pass.

python benchmarks/guards.py [--models] [--tuning]
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from whilst.models import ModelOptions, assistant
from whilst.rewriting.guards import changed_fact

DATA = Path(__file__).parent / "data"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--models", action="store_true", help="also measure the rules together with the models")
    parser.add_argument("--tuning", action="store_true", help="use the tuning pairs, and list the mistakes on them")
    args = parser.parse_args()
    with (DATA / ("guards-tuning.tsv" if args.tuning else "guards-held-out.tsv")).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    pairs = [(row["original"], row[column]) for row in rows for column in ("faithful", "changed")]
    passed = {pair for pair in pairs if not changed_fact(*pair)}
    report("rules", rows, passed, args.tuning)
    if helper := assistant(ModelOptions(local=args.models)):
        approved = {pair for pair, good in zip(pairs, helper.approve(pairs), strict=True) if good}
        report("rules and models", rows, passed & approved, args.tuning)


def report(title: str, rows: list[dict[str, str]], passed: set[tuple[str, str]], list_mistakes: bool) -> None:
    missed = [row for row in rows if (row["original"], row["changed"]) in passed]
    refused = [row for row in rows if (row["original"], row["faithful"]) not in passed]
    total = len(rows)
    print(f"{title}: stop {total - len(missed)} of {total} changed, pass {total - len(refused)} of {total} faithful")
    print("  missed, by kind:", dict(Counter(row["change"] for row in missed)))
    if list_mistakes:
        for row in missed:
            print(f"  missed: {row['original']} / {row['changed']}")
        for row in refused:
            print(f"  refused: {row['faithful']} ({changed_fact(row['original'], row['faithful']) or 'the models'})")


if __name__ == "__main__":
    main()
