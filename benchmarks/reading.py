"""Draws single edits at random for a blind reading, from rewrites with the default settings.

python benchmarks/reading.py CASE[:N,N]... --items FILE --key FILE [--count N] [--seed N]

Each case gives an equal share, from each author's first two drafts or those numbered after the colon, from 0.
An item has the sentence before and after one edit, and the key has the rule's name.
"""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import whilst
from whilst.research.case import load_case
from whilst.text.edits import Edit, apply_edits
from whilst.text.sentences import sentences
from whilst.text.tokens import normalise, tokens

MOST_AUTHORS = 10
MOST_CHARACTERS = 5_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", metavar="CASE[:N,N]")
    parser.add_argument("--items", type=Path, required=True)
    parser.add_argument("--key", type=Path, required=True)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    chance, drawn = random.Random(args.seed), []
    pools = sorted((list(case_edits(name, args.seed)) for name in args.cases), key=len)
    for done, pool in enumerate(pools):
        drawn += chance.sample(pool, min(len(pool), (args.count - len(drawn)) // (len(pools) - done)))
    chance.shuffle(drawn)
    rules = {number: item.pop("rule") for number, item in enumerate(drawn, 1)}
    lines = (json.dumps({"n": number, **item}, ensure_ascii=False) for number, item in enumerate(drawn, 1))
    args.items.write_text("\n".join(lines) + "\n", "utf-8")
    args.key.write_text(json.dumps(rules, indent=1), "utf-8")


def case_edits(name: str, seed: int) -> Iterator[dict[str, object]]:
    folder, _, numbers = name.partition(":")
    path, positions = Path(folder), [int(number) for number in (numbers or "0,1").split(",")]
    case = load_case(path)
    authors = list(case.drafts.documents)[:MOST_AUTHORS]
    documents = case.corpus.documents
    corpus = replace(case.corpus, documents={author: documents[author] for author in list(documents)[:MOST_AUTHORS]})
    for author in authors:
        writer, drafts = whilst.Writer(corpus, author), case.drafts.documents[author]
        for text in (drafts[at].prose.text[:MOST_CHARACTERS] for at in positions if at < len(drafts)):
            for item in edits_in_their_sentences(text, writer.suggest(text, seed=seed)):
                yield {"kind": path.name.split("-")[0], **item}


def edits_in_their_sentences(text: str, changes: tuple[whilst.Change, ...]) -> Iterator[dict[str, object]]:
    """Those that change more than spacing, case or typography. Sentences that an edit joins count as one.

    A habit, or a choice that is made once, never comes alone, so the sentence shows all of its edits.
    """
    spans, edits = sentences(text), [change.edit for change in changes if change.kind != "trace"]
    for edit in edits:
        own = [edit.span, *(span for span in spans if span.start <= edit.span.end and edit.span.start <= span.end)]
        start, end = min(span.start for span in own), max(span.end for span in own)
        together = [other for other in edits if other is edit or (bundle(edit) and bundle(other) == bundle(edit))]
        before, after = edited(text, start, end, []), edited(text, start, end, together)
        if tokens(normalise(before).lower()) != tokens(normalise(after).lower()):
            previous = [edited(text, *span, together) for span in spans if span.end <= start][-1:]
            item = {"previous": "".join(previous), "before": before, "after": after}
            yield item | {"whole_draft": bool(bundle(edit)), "rule": edit.rule}


def bundle(edit: Edit) -> str:
    return edit.rule if edit.kind == "habit" else edit.choice


def edited(text: str, start: int, end: int, edits: list[Edit]) -> str:
    inside = [edit.shifted(-start) for edit in edits if start <= edit.span.start and edit.span.end <= end]
    return " ".join(apply_edits(text[start:end], inside).split())


if __name__ == "__main__":
    main()
