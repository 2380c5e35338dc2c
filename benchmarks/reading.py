"""Draws single edits at random for a blind reading, from rewrites with the default settings.

python benchmarks/reading.py CASE... --items FILE --key FILE [--count N] [--seed N] [--draft N]

Each case gives an equal share. An item has the sentence before and after one edit, and the key has the rule's name.
"""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import whilst
from whilst.research.case import load_case
from whilst.text.edits import apply_edits
from whilst.text.sentences import sentences
from whilst.text.spans import Span
from whilst.text.tokens import normalise, tokens

MOST_AUTHORS = 10
MOST_CHARACTERS = 5_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE")
    parser.add_argument("--items", type=Path, required=True)
    parser.add_argument("--key", type=Path, required=True)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--draft", type=int, nargs="+", default=[0], help="which of each author's drafts to use")
    args = parser.parse_args()
    chance, drawn = random.Random(args.seed), []
    pools = sorted((list(case_edits(path, args.draft, args.seed)) for path in args.cases), key=len)
    for done, pool in enumerate(pools):
        drawn += chance.sample(pool, min(len(pool), (args.count - len(drawn)) // (len(pools) - done)))
    chance.shuffle(drawn)
    rules = {number: item.pop("rule") for number, item in enumerate(drawn, 1)}
    lines = (json.dumps({"n": number, **item}, ensure_ascii=False) for number, item in enumerate(drawn, 1))
    args.items.write_text("\n".join(lines) + "\n", "utf-8")
    args.key.write_text(json.dumps(rules, indent=1), "utf-8")


def case_edits(path: Path, positions: list[int], seed: int) -> Iterator[dict[str, str]]:
    case = load_case(path)
    authors = list(case.drafts.documents)[:MOST_AUTHORS]
    documents = case.corpus.documents
    corpus = replace(case.corpus, documents={author: documents[author] for author in list(documents)[:MOST_AUTHORS]})
    for author in authors:
        writer, drafts = whilst.Writer(corpus, author), case.drafts.documents[author]
        for text in (drafts[at].prose.text[:MOST_CHARACTERS] for at in positions if at < len(drafts)):
            for item in edits_in_their_sentences(text, writer.suggest(text, seed=seed)):
                yield {"kind": path.name.split("-")[0], **item}


def edits_in_their_sentences(text: str, changes: tuple[whilst.Change, ...]) -> Iterator[dict[str, str]]:
    """Those that change more than spacing, case or typography. Sentences that an edit joins count as one."""
    spans = sentences(text)
    for edit in (change.edit for change in changes if change.kind != "trace"):
        own = [span for span in spans if span.start <= edit.span.end and edit.span.start <= span.end]
        start, end = Span(min(span.start for span in [*own, edit.span]), max(span.end for span in [*own, edit.span]))
        before, after = (
            " ".join(side.split()) for side in (text[start:end], apply_edits(text[start:end], [edit.shifted(-start)]))
        )
        if tokens(normalise(before).lower()) != tokens(normalise(after).lower()):
            previous = [" ".join(text[slice(*span)].split()) for span in spans if span.end <= start]
            yield {"previous": "".join(previous[-1:]), "before": before, "after": after, "rule": edit.rule}


if __name__ == "__main__":
    main()
