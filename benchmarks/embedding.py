"""How often the embedding analyst, on its own, names the true author of a case's drafts.

python benchmarks/embedding.py CASE MODEL
"""

import argparse
from pathlib import Path

from whilst.corpus.loading import load_corpus
from whilst.models import embedding_analyst
from whilst.text.tokens import normalise


def labelled(folder: Path) -> tuple[list[str], list[str]]:
    documents = [(author, one) for author, own in load_corpus(folder).documents.items() for one in own]
    return [normalise(document.prose.text) for _, document in documents], [author for author, _ in documents]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("case", type=Path, help="a folder with corpus/AUTHOR/ and drafts/AUTHOR/")
    parser.add_argument("model")
    args = parser.parse_args()
    model = embedding_analyst(args.model).fit(*labelled(args.case / "corpus"))
    drafts, authors = labelled(args.case / "drafts")
    named = [model.authors[best] for best in model.scores(drafts).argmax(1)]
    right = sum(guess == author for guess, author in zip(named, authors, strict=True))
    print(f"{right} of {len(drafts)} drafts right, among {len(model.authors)} authors")


if __name__ == "__main__":
    main()
