"""Draws edited sentences at random for a blind reading.

python benchmarks/reading.py CASE... [--count N] [--seed N] [--strategy S] [--budget N] [--models] --key FILE

Each pair is printed in random order, as A and B. The key says which is the original, and which rules fired.
"""

import argparse
import json
import random
from pathlib import Path

import whilst
from whilst.research.case import load_case
from whilst.rewriting.changes import edits_of
from whilst.text.edits import apply_edits
from whilst.text.sentences import sentences
from whilst.text.spans import Span, SpanSet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--strategy", default="evade")
    parser.add_argument("--budget", type=float, default=15)
    parser.add_argument("--models", action="store_true")
    parser.add_argument("--key", type=Path, required=True)
    args = parser.parse_args()
    pairs, chance = [], random.Random(args.seed)
    for case in map(load_case, args.cases):
        for author, drafts in case.drafts.documents.items():
            writer = whilst.Writer(case.corpus, author, models=whilst.ModelOptions(local=args.models))
            text = chance.choice(drafts).prose.text
            pairs += edited_sentences(writer.rewrite(text, strategy=args.strategy, budget=args.budget, seed=args.seed))
    key = {}
    for number, (before, after, rules) in enumerate(chance.sample(pairs, min(args.count, len(pairs))), 1):
        first, second = chance.sample([before, after], 2)
        print(f"{number}\nA: {first}\nB: {second}\n")
        key[number] = {"original": "A" if first is before else "B", "before": before, "after": after, "rules": rules}
    args.key.write_text(json.dumps(key, indent=1), "utf-8")


def edited_sentences(done: whilst.Rewrite) -> list[tuple[str, str, list[str]]]:
    """Those in which more than spacing or typography changed. Sentences that an edit joins count as one."""
    text, edits = done.draft.text, edits_of(done.changes)
    around = [Span(edit.span.start - 1, edit.span.end + 1) for edit in edits if edit.kind != "habit"]
    pairs = []
    for start, end in SpanSet([*sentences(text), *around]).spans:
        start = max(start, 0)
        own = [edit.shifted(-start) for edit in edits if start <= edit.span.start and edit.span.end <= end]
        if any(edit.kind != "habit" or any(piece.new.isalpha() for piece in edit.replacements) for edit in own):
            before, after = (" ".join(side.split()) for side in (text[start:end], apply_edits(text[start:end], own)))
            pairs.append((before, after, [edit.rule for edit in own]))
    return pairs


if __name__ == "__main__":
    main()
