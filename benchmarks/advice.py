"""What `check` tells the true author: pointers per passage, tells, and giveaways that withhold `blended`.

    python benchmarks/advice.py CASE... [--show]

A case is a folder with corpus/AUTHOR/ and drafts/AUTHOR/. Each author's first draft is checked.
"""

import argparse
from collections import Counter
from pathlib import Path

import whilst

SHOWN = 4


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print the advice on each draft's first passage")
    args = parser.parse_args()
    for case in args.cases:
        corpus, pointers, kinds, tells = whilst.load_corpus(case / "corpus"), Counter(), Counter(), []
        for folder in sorted(case.glob("drafts/*")):
            found = whilst.Writer(corpus, folder.name).check(min(folder.iterdir()))
            pointers.update(len(passage.pointers) for passage in found.sentences[:SHOWN])
            kinds.update({one.kind for one in found.giveaways})
            tells.append(len(found.tells))
            if args.show:
                print(found.outlook, *(one for one in found.giveaways if one.bars_blended), sep="\n")
                for passage in found.sentences[:1]:
                    print(passage.text, *passage.pointers, sep="\n   ")
        shares = ", ".join(f"{count}: {pointers[count] / pointers.total():.0%}" for count in range(4))
        print(f"{case.name}: pointers in each of the first {SHOWN} passages {shares}")
        print(f"{case.name}: {sum(tells) / len(tells):.1f} tells a draft; of {len(tells)} drafts, {dict(kinds)}")


if __name__ == "__main__":
    main()
