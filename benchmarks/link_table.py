"""Makes the table of rates, spreads and weights that `link` and `--mine` use for the cases' language.

    python benchmarks/link_table.py CASE...

A case is a folder with corpus/AUTHOR/ and drafts/AUTHOR/. The table holds hashes and figures, and no text.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from link_cases import genres

from whilst.exposure.linking.choices import KINDS
from whilst.exposure.linking.profiles import WINDOW
from whilst.exposure.linking.reference import Reference
from whilst.exposure.linking.scale import Scale
from whilst.exposure.linking.table import Table, table_path

FOLDS = 3
IMPORTANCE = {"essays": 3, "mail": 3, "fiction": 1.5, "novels": 0.25}
"""Against 1 for any other genre. The first are nearest to what pen names publish. A novel's typing is its edition's."""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path)
    table = make(genres(parser.parse_args().cases))
    path = table_path(table.reference.language)
    path.parent.mkdir(parents=True, exist_ok=True)
    table.save(path)
    print(f"wrote {path}")


def make(authors):
    """The scale is fitted on authors whom the reference has not seen, as it will not have seen the user."""
    if sum(len(own) >= 2 * FOLDS for own in authors.values()) < 2:
        raise SystemExit(f"a table needs two genres of at least {2 * FOLDS} authors each")
    trials = []
    for fold in range(FOLDS):
        held = {genre: own[fold::FOLDS] for genre, own in authors.items() if len(own) >= 2 * FOLDS}
        rest = reference({g: [a for a in own if a not in held.get(g, ())] for g, own in authors.items()})
        trials += [trial(rest, own, IMPORTANCE.get(genre, 1)) for genre, own in held.items()]
    whole = reference(authors)
    # With no table, the conventions of the genre are unknown too.
    strangers = [
        trial(replace(whole, norms={}, leanings=np.delete(whole.leanings, row, 0)), own, 1)
        for row, own in enumerate(authors.values())
        if len(own) >= 2 * FOLDS
    ]
    for measures, *_ in strangers:
        measures[:, KINDS.index("wording")] = 0
    return Table(whole, fit_scale(trials), fit_scale(strangers))


def reference(authors):
    everyone = [author for own in authors.values() for author in own]
    crowds = [{str(index): author.windows for index, author in enumerate(own)} for own in authors.values()]
    short = [text for author in everyone for text in author.sides[1] if text.words < WINDOW / 3]
    return Reference.fit(crowds, everyone[0].language, short)


def trial(reference, authors, importance):
    rows = [(who, side, text) for who, author in enumerate(authors) for side in (0, 1) for text in author.sides[side]]
    owners, sides = np.array([row[:2] for row in rows]).T
    texts = [text for *_, text in rows]
    pairs = np.argwhere(sides[:, None] < sides)
    same = owners[pairs[:, 0]] == owners[pairs[:, 1]]
    weights = importance / np.where(same, same.sum(), (~same).sum())
    return reference.measures(texts, pairs), np.array([text.words for text in texts])[pairs], same, weights


def fit_scale(trials):
    return Scale.fit(*map(np.concatenate, zip(*trials, strict=True)))


if __name__ == "__main__":
    main()
