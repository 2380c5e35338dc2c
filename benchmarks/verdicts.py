"""How often each verdict is given to untouched drafts.

    python benchmarks/verdicts.py CASE... [--wrong | --known WORDS | --pooled]

A case is a folder with corpus/AUTHOR/ and drafts/AUTHOR/. With no option, each draft is checked by its true author.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import whilst
from whilst.analysts.panel import Panel
from whilst.corpus.samples import training_set
from whilst.exposure.dossier import Dossier

VERDICTS = "exposed", "unclear", "blended"


class Fitted:
    """Stands in for a panel, so that all the candidates of a case share one fit."""

    def __init__(self, corpus: whilst.Corpus) -> None:
        self._model = Panel().fit_samples(training_set(corpus))

    def fit_samples(self, *_):
        return self._model


def verdicts(case: Path, args: argparse.Namespace) -> Iterator[str]:
    corpus, drafts = whilst.load_corpus(case / "corpus"), whilst.load_corpus(case / "drafts").documents
    panel = Fitted(corpus)
    dossiers = {author: Dossier(corpus, author, panel) for author in corpus.authors}
    for author, own in drafts.items():
        thinned = args.known and Dossier(cut_down(corpus, author, args.known), author, Panel())
        for draft in own:
            prose = draft.prose.text
            if args.wrong:
                yield from (dossier.standing(prose).verdict for me, dossier in dossiers.items() if me != author)
                continue
            verdict = dossiers[author].standing(prose).verdict
            published = [other for other in own if other is not draft]
            if args.known:
                yield from [thinned.standing(prose).verdict] * (verdict == "exposed")
            elif not args.pooled:
                yield verdict
            elif published and verdict != "exposed":
                yield Dossier(corpus, author, panel, published=published).standing(prose).verdict


def cut_down(corpus: whilst.Corpus, author: str, words: int) -> whilst.Corpus:
    texts = [document.text.split(" ") for document in corpus.documents[author]]
    starts = accumulate(map(len, texts), initial=0)
    kept = (" ".join(text[: words - start]) for text, start in zip(texts, starts, strict=False) if start < words)
    return replace(corpus, documents={**corpus.documents, author: tuple(map(whilst.Document.from_text, kept))})


def report(name: str, counts: Counter) -> None:
    shares = (f"{verdict} {counts[verdict]:4} {counts[verdict] / max(counts.total(), 1):6.1%}" for verdict in VERDICTS)
    print(f"{name:24} {counts.total():5}", *shares, sep="   ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--wrong", action="store_true", help="check each draft as every other candidate")
    choice.add_argument("--known", type=int, metavar="WORDS", help="exposed drafts, with the writer cut to so much")
    choice.add_argument("--pooled", action="store_true", help="the other drafts, --with the author's remaining ones")
    args = parser.parse_args()
    total = Counter()
    for case in args.cases:
        report(case.name, counts := Counter(verdicts(case, args)))
        total += counts
    report("all", total)


if __name__ == "__main__":
    main()
