"""Whether another analyst earns a place on the panel: accuracy and log loss on held-out drafts, and CPU time.

python benchmarks/admission.py CASE...
"""

import argparse
import time
from pathlib import Path

import numpy as np

from whilst.analysts.lambdag import LambdaG
from whilst.analysts.methods import analyst
from whilst.analysts.panel import MEMBERS, Member, Panel
from whilst.research.attribution import attribute
from whilst.research.case import load_case

APPLICANTS = {
    "compression": analyst("compression"),
    "impostors": analyst("impostors"),
    "lambdag, order 3 with no reference samples": LambdaG(order=3, references=0),
    "delta": analyst("delta"),
    "markov-words": analyst("markov-words"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE")
    cases = [load_case(path) for path in parser.parse_args().cases]
    panels = {"The panel": MEMBERS}
    panels |= {
        f"With {name}": (*MEMBERS, Member("new", name, new, "judge", "both")) for name, new in APPLICANTS.items()
    }
    print("| Members | Right | Log loss | CPU |\n|---|---|---|---|")
    for name, members in panels.items():
        start, outcomes = time.process_time(), []
        for case in cases:
            for_author = [(author, draft) for author, own in case.drafts.documents.items() for draft in own]
            results = attribute([draft for _, draft in for_author], case.corpus, method=Panel(members))
            outcomes += [(r.author == a, -r.scores[a]) for r, (a, _) in zip(results, for_author, strict=True)]
        right, loss = np.mean(outcomes, 0)
        print(f"| {name} | {right:.1%} | {loss:.3f} | {time.process_time() - start:.0f} s |", flush=True)


if __name__ == "__main__":
    main()
