"""Tunes and measures the filter on labelled wordings.

python benchmarks/filter.py WORDINGS.jsonl [--fit] [--signs FILE] [--fresh]

Each author's wordings are judged by weights and a cut-off that were fitted on the other authors. `--fit` then writes
those fitted on everyone into the package. `--fresh` reports on a recording that `record.py` made, once it has labels.
"""

import argparse
import json
import re
from collections import defaultdict
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from whilst.models.filtering import WEIGHTS, Filter, chance, veto
from whilst.models.signs import of_words
from whilst.rewriting.constraints import changed_fact
from whilst.rewriting.propose.paraphrases import Request

LABELS = "same", "clumsy", "shifted", "wrong"
HARM = {"same": 0, "clumsy": 0.6, "shifted": 1, "wrong": 2}
VECTOR_SPREAD = 4
"""Each of a vector's many numbers is trusted this much less than a sign of its own."""
KEPT = 0.76
"""The cut-off keeps this share of the faithful wordings, vetoes included."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("wordings", type=Path)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--signs", type=Path, help="keeps the networks' readings between runs")
    parser.add_argument("--fresh", action="store_true")
    args = parser.parse_args()
    if args.fresh:
        report_fresh(rows_of(args.wordings))
        return
    rows = rows_of(args.wordings)
    measure(rows, args.signs)
    print(f"{'Share kept':28}", *(f"{label:>8}" for label in LABELS), "     AUC")
    report("rewrite's guards", rows, [not changed_fact(row["original"], row["wording"]) for row in rows])
    report("the vetoes alone", rows, [not row["veto"] for row in rows])
    names = {"words": list(of_words("a", "b", "en")), "networks": list(rows[0]["signs"])}
    for kind, signs in names.items():
        models = {a: fit([row for row in rows if author(row) != a], signs) for a in set(map(author, rows))}
        chances = [chance(models[author(row)], row["signs"]) for row in rows]
        kept = [not row["veto"] and p >= models[author(row)]["least"] for row, p in zip(rows, chances, strict=True)]
        report(f"the filter, with {kind}", rows, kept, roc_auc_score([r["label"] == "same" for r in rows], chances))
    if args.fit:
        text = json.dumps({kind: fit(rows, signs) for kind, signs in names.items()}, indent=2)
        WEIGHTS.write_text(re.sub(r"\[.*?\]", lambda vector: "".join(vector[0].split()), text, flags=re.DOTALL) + "\n")


def rows_of(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def author(row: dict) -> str:
    return Path(row["draft"]).parent.name


def measure(rows: list[dict], cache: Path | None) -> None:
    known = json.loads(cache.read_bytes()) if cache and cache.exists() else {}
    sieve = Filter()
    if not sieve.has_networks:
        raise SystemExit("run `whilst models download --small` first")
    for row in rows:
        request, key = Request(row["original"]), f"{row['original']}\n{row['wording']}"
        if key not in known:
            known[key] = sieve.signs(request, [row["wording"]])[0]
        row |= {"signs": known[key] | of_words(row["original"], row["wording"], "en")}
        row |= {"veto": veto(request, row["wording"])}
    if cache:
        cache.write_text(json.dumps(known, default=np.ndarray.tolist))


def fit(rows: list[dict], names: list[str]) -> dict:
    """Ridge regression on how bad each label is. The chances and the cut-off come from authors that it has not seen."""
    columns = [np.array([row["signs"][name] for row in rows]).reshape(len(rows), -1) for name in names]
    table = np.hstack(columns)
    spread = np.concatenate([(c.std(0) + 1e-3) * (VECTOR_SPREAD if c.shape[1] > 1 else 1) for c in columns])
    goodness, same = [-HARM[row["label"]] for row in rows], np.array([row["label"] == "same" for row in rows])
    unseen = cross_val_predict(
        Ridge(100), table / spread, goodness, groups=list(map(author, rows)), cv=LeaveOneGroupOut()
    )
    scale, ridge = LogisticRegression(C=100).fit(unseen[:, None], same), Ridge(100).fit(table / spread, goodness)
    weights = np.split(scale.coef_[0, 0] * ridge.coef_ / spread, np.cumsum([c.shape[1] for c in columns])[:-1])
    chances = scale.predict_proba(unseen[:, None])[:, 1] * [not row["veto"] for row in rows]
    return {
        "least": round(float(np.quantile(chances[same], 1 - KEPT)), 3),
        "intercept": round(float(scale.decision_function([[ridge.intercept_]])[0]), 4),
        "weights": {name: part.round(4).squeeze().tolist() for name, part in zip(names, weights, strict=True)},
    }


def report(title: str, rows: list[dict], kept: list[bool], auc: float | None = None) -> None:
    shares = [np.mean([k for row, k in zip(rows, kept, strict=True) if row["label"] == label]) for label in LABELS]
    print(f"{title:28}", *(f"{share:8.1%}" for share in shares), f"{auc:8.2f}" if auc else "")


def report_fresh(rows: list[dict]) -> None:
    passages = defaultdict(list)
    for row in rows:
        passages[row["draft"], row["sentence"]].append(row)
    best = [max(own, key=lambda row: (row["passed"], row["faithfulness"])) for own in passages.values()]
    groups = {
        "every wording": rows,
        "passed the filter": [row for row in rows if row["passed"]],
        "ranked first in its passage": [row for row in best if row["passed"]],
    }
    print(f"{len(passages)} passages\n{'Share labelled':28}", *(f"{label:>8}" for label in LABELS))
    for title, group in groups.items():
        shares = (np.mean([row["label"] == label for row in group]) for label in LABELS)
        print(f"{title:28}", *(f"{share:8.1%}" for share in shares), f" of {len(group)}")
    report("Share kept by the filter", rows, [row["passed"] for row in rows])


if __name__ == "__main__":
    main()
