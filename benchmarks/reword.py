"""`reword` on recorded wordings, with a writer who confirms only those labelled `same`, judged by the referee.

python benchmarks/reword.py SHARED WORDINGS [--strategy evade] [--seeds N] [--decisions N] [--unread] [--informed]

SHARED holds referee.py and cases/. WORDINGS has a JSON object on each line, with `draft` (a path under cases/),
`original`, `wording` and `label`, and perhaps the filter's `passed` and `faithfulness`.
"""

import argparse
import importlib.util
import json
import sys
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import whilst
from whilst.rewriting.changes import edits_of
from whilst.rewriting.propose.paraphrases import Paraphrase
from whilst.text.edits import apply_edits


class Recording:
    """Stands in for the model. A passage of several recorded sentences gets each mix of their wordings."""

    batch = 100

    def __init__(self, rows):
        self._wordings, self.same = defaultdict(list), set()
        for row in rows:
            if row.get("passed", True):
                self._wordings[row["original"]].append(row)

    def paraphrase(self, requests, seed, cancelled):
        for index, request in enumerate(requests):
            yield index, [] if request.round else list(self._mixes(request.passage))

    def _mixes(self, passage):
        parts = []
        for original in sorted(self._wordings, key=len, reverse=True):
            if original in passage and not any(original in longer for longer in parts):
                parts.append(original)
        for rows in product(*([None, *self._wordings[part]] for part in parts)):
            if rows := [row for row in rows if row]:
                text = passage
                for row in rows:
                    text = text.replace(row["original"], " ".join(row["wording"].split()))
                if all(row["label"] == "same" for row in rows):
                    self.same.add(text)
                yield Paraphrase(text, min(row.get("faithfulness", 0.5) for row in rows))


def converse(talk, same, decisions, tally):
    """Takes the faithful wording that does most, unless the rules alone do more. Each passage is one decision."""
    talk.wait_for_all()
    for _ in range(decisions):
        if talk.meter.met or not talk.passages:
            break
        passage = talk.passages[0]
        wordings = talk.wordings(passage)
        if wordings and wordings[0].source == "model":
            tally.update(shown=1, first_faithful=wordings[0].text in same)
        usable = [wording for wording in wordings if wording.text in same or wording.source == "rules"]
        best = max(usable, key=lambda wording: wording.effect, default=None)
        if best and best.source == "model" and best.effect > 0:
            talk.accept(passage, best.text)
            tally["taken"] += 1
        else:
            talk.skip(passage)
        tally["decisions"] += 1


def recorded(shared, wordings):
    """The case, and the rows for each of its drafts."""
    rows = defaultdict(list)
    for row in map(json.loads, wordings.read_text("utf-8").splitlines()):
        rows[shared / "cases" / row["draft"]].append(row)
    (case,) = {path.parents[2] for path in rows}
    return case, rows


def load_referee(shared):
    spec = importlib.util.spec_from_file_location("referee", shared / "referee.py")
    referee = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(referee)
    return referee


def as_read(referee, text):
    with TemporaryDirectory() as folder:
        Path(folder, "text").write_text(text, "utf-8")
        return referee.read(Path(folder, "text"))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("wordings", type=Path)
    parser.add_argument("--strategy", choices=("blend", "evade"), default="evade")
    parser.add_argument("--seeds", type=int, default=1, metavar="N", help="repeat with so many seeds")
    parser.add_argument("--decisions", type=int, default=1000, metavar="N", help="the most passages to a draft")
    parser.add_argument("--unread", action="store_true", help="take the search's picks, as --accept-all does")
    parser.add_argument("--informed", action="store_true", help="add analysts retrained on rewritten text")
    args = parser.parse_args()
    referee, (case, rows) = load_referee(args.shared), recorded(args.shared, args.wordings)
    corpus = whilst.load_corpus(case / "corpus")
    writers = {author: whilst.Writer(corpus, author) for author in {path.parent.name for path in rows}}

    versions, verdicts, met, tally = defaultdict(list), [], [], Counter()
    for seed, path in product(range(args.seeds), rows):
        author, model = path.parent.name, Recording(rows[path])
        with writers[author].reword(path, strategy=args.strategy, seed=seed, paraphraser=model) as talk:
            talk.accept_all() if args.unread else converse(talk, model.same, args.decisions, tally)
            met.append(talk.meter.met)
            done = talk.finish()
        ruled = writers[author].rewrite(path, strategy=args.strategy, seed=seed)
        for name, text in ("untouched", done.draft.text), ("rules alone", ruled.text), ("reworded", done.text):
            versions[name].append((author, as_read(referee, text)))
        verdicts.append(done.after.verdict)
        tally.update(drafts=1, edits=done.edits_per_100_words)
        print(".", end="", file=sys.stderr, flush=True)

    known = [(path.parent.name, referee.read(path)) for path in sorted(case.glob("corpus/*/*.txt"))]
    leads = referee.judge(known, versions, referee.PANELS)
    usual = {panel: np.median([lead for lead in leads["untouched"][panel] if lead > 0]) for panel in referee.PANELS}
    print(f"\n{tally['drafts']} drafts, {args.strategy}")
    for name in versions:
        show(name, leads[name], usual)
    named = np.maximum(leads["reworded"]["style"], leads["reworded"]["full"]) > 0
    print("Verdicts where the referee still names the writer:", dict(Counter(np.array(verdicts)[named].tolist())))
    print("Verdicts on the rest:", dict(Counter(np.array(verdicts)[~named].tolist())))
    print(f"The aim was met for {sum(met)}, of which the referee still names {named[met].sum()}")
    print("For each draft:", ", ".join(f"{name} {count / tally['drafts']:.2f}" for name, count in tally.items()))
    for name, area in detection(rows, known, versions).items():
        print(f"Telling {name} drafts from the crowd's known texts: AUC {area:.2f}")
    if args.informed:
        retrained = list(through_the_rules(referee, corpus, args.strategy))
        for name, own in referee.judge(retrained, versions, referee.PANELS).items():
            show(f"informed, {name}", own, usual)


def through_the_rules(referee, corpus, strategy):
    """What an informed analyst trains on: each half of the known texts, rewritten against the other half."""
    for half in 0, 1:
        rest = whilst.Corpus({author: own[1 - half :: 2] for author, own in corpus.documents.items()})
        for author, own in corpus.documents.items():
            writer = whilst.Writer(rest, author)
            for seed, text in enumerate(own[half::2]):
                changes = writer.suggest(text, strategy=strategy, seed=seed)
                yield author, as_read(referee, apply_edits(text.text, edits_of(changes)))


def detection(rows, known, versions):
    """An analyst who has had the model reword other authors' sentences, and has learnt which words it brings in."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import roc_auc_score
    from sklearn.pipeline import make_pipeline

    areas = defaultdict(list)
    for author in {path.parent.name for path in rows}:
        pairs = [row for path, own in rows.items() if path.parent.name != author for row in own]
        model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True), LogisticRegression())
        model.fit([row[side] for row in pairs for side in ("original", "wording")], [0, 1] * len(pairs))
        crowd = model.decision_function([text for _, text in known])
        for name, drafts in versions.items():
            for score in model.decision_function([text for own, text in drafts if own == author]):
                areas[name].append(roc_auc_score([1] + [0] * len(crowd), [score, *crowd]))
    return {name: np.mean(own) for name, own in areas.items()}


def show(name, leads, usual):
    for panel in usual:
        own = np.array(leads[panel])
        framed = np.mean(own <= -usual[panel])
        name += f"  {panel.upper()} {np.mean(own > 0):.2f} (lead {own.mean():+.1f}, framed {framed:.2f})"
    print(name)


if __name__ == "__main__":
    main()
