"""How often each rule is offered and picked, and what it gains. With --show, what one rule does to some texts.

python benchmarks/rules.py CASE...
python benchmarks/rules.py --show FILE.NAME TEXT...
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import whilst
from whilst.language.rules import rulebook
from whilst.research.case import load_case
from whilst.rewriting.constraints import detect_register
from whilst.rewriting.propose.rules import propose
from whilst.text.edits import Edit, apply_edits
from whilst.text.sentences import paragraphs

MARGIN = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, metavar="CASE or TEXT")
    parser.add_argument("--show", metavar="FILE.NAME")
    args = parser.parse_args()
    if args.show:
        show(args.show, args.paths)
    else:
        measure(args.paths)


def offered(text: str) -> Iterator[tuple[str, Edit]]:
    register = detect_register(text)
    for start, end in paragraphs(text):
        yield from ((text[start:end], edit) for edit in propose(text[start:end], "en", register))


def show(name: str, paths: list[Path]) -> None:
    for paragraph, edit in (found for path in paths for found in offered(whilst.read(path).prose.text)):
        if edit.rule == name:
            start, end = edit.span
            new = apply_edits(paragraph[start:end], [edit.shifted(-start)])
            lead, old, rest = (
                paragraph[max(start - MARGIN, 0) : start],
                paragraph[start:end],
                paragraph[end : end + MARGIN],
            )
            print(" ".join(f"{lead}[{old} → {new}]{rest}".split()))


def measure(paths: list[Path]) -> None:
    seen, gains = Counter[str](), defaultdict(list)
    for case in map(load_case, paths):
        for author, drafts in case.drafts.documents.items():
            writer = whilst.Writer(case.corpus, author)
            for draft in drafts:
                seen.update(edit.rule for _, edit in offered(draft.prose.text))
                for change in writer.suggest(draft, seed=0):
                    gains[change.rule].append(change.effect)
    print(f"{'rule':48} offered  picked   gain")
    for name in sorted((rule.name for rule in rulebook("en").rules), key=lambda name: (-sum(gains[name]), -seen[name])):
        print(f"{name:48} {seen[name]:7} {len(gains[name]):7} {sum(gains[name]):6.2f}")


if __name__ == "__main__":
    main()
