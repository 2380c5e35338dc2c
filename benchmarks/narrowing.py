"""How many statements that narrow the field are flagged, and how often other text is.

    python benchmarks/narrowing.py SENTENCES CASE... [--show]

SENTENCES has one such statement on each line. A case is a folder with drafts/AUTHOR/. News reports say next to nothing
of their writers, so on `news` every flag counts as false. Slips are counted beside them.
"""

import argparse
from pathlib import Path

import whilst
from whilst.exposure.giveaways.narrowing import narrowing_statements
from whilst.exposure.giveaways.slips import Slips
from whilst.text.tokens import count_words


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("cases", nargs="*", type=Path)
    parser.add_argument("--most", type=int, default=500, help="most drafts of a case, evenly spread (default 500)")
    parser.add_argument("--show", action="store_true", help="print the misses, and the flags in each case")
    args = parser.parse_args()

    lines = [line for line in args.sentences.read_text("utf-8-sig").splitlines() if line.strip()]
    missed = [line for line in lines if not list(narrowing_statements(whilst.Document.from_text(line), "en"))]
    print(f"{args.sentences.name}: {len(lines) - len(missed)} of {len(lines)} flagged")
    for line in missed if args.show else ():
        print(f"  missed: {line}")

    for case in args.cases:
        files = sorted(case.glob("drafts/*/*"))
        drafts = [whilst.read(file) for file in files[:: -(-len(files) // args.most)]]
        words = sum(count_words(draft.prose.text) for draft in drafts)
        for what, find in ("statements", narrowing_statements), ("slips", Slips(()).find):
            flags = [(draft, one) for draft in drafts for one in find(draft, "en")]
            print(f"{case.name}: {len(flags)} {what} in {words:,} words, {500 * len(flags) / words:.2f} per 500")
            for draft, one in flags if args.show else ():
                around = draft.text[max(0, one.span.start - 25) : one.span.end + 25] if what == "slips" else one.text
                print(f"  {' '.join(around.split())[:130]} | {one.reason}")


if __name__ == "__main__":
    main()
