"""The candidates, as the writer gathers them a drop at a time."""

from collections.abc import Iterable, Mapping

from whilst.corpus.corpus import Corpus
from whilst.corpus.duplicates import distinct
from whilst.corpus.names import namesakes
from whilst.corpus.survey import ENOUGH_WORDS, survey
from whilst.editor.cards import Record
from whilst.editor.views import in_page_terms
from whilst.text.document import Document

NOBODY = Corpus({})
YOU = "you"
"""The label of texts that the writer added as their own. They count for whichever candidate the writer is."""


def joined(corpora: Iterable[Corpus]) -> Corpus:
    """One corpus from several. A text that was dropped twice counts once."""
    documents: dict[str, list[Document]] = {}
    names: dict[str, dict[str, None]] = {}
    warnings: list[str] = []
    for corpus in corpora:
        warnings += corpus.warnings
        for author, own in corpus.documents.items():
            documents.setdefault(author, []).extend(own)
            names.setdefault(author, {}).update(dict.fromkeys(corpus.names.get(author, ())))
    kept = {author: tuple(own) for author, own in distinct(documents, warnings).items() if own}
    return Corpus(kept, tuple(dict.fromkeys(warnings)), {author: tuple(names[author]) for author in kept})


def relabelled(corpus: Corpus, labels: Mapping[str, str | None], *, remember: bool = True) -> Corpus:
    """With authors renamed, merged or, for None, removed. An old label is remembered as a name to look out for."""
    outdated = set(namesakes(corpus.documents, corpus.names))
    parts = [Corpus({}, tuple(warning for warning in corpus.warnings if warning not in outdated))]
    for author, own in corpus.documents.items():
        if label := labels.get(author, author):
            old = (author,) if remember and author not in (label, YOU) else ()
            parts.append(Corpus({label: own}, names={label: (*old, *corpus.names.get(author, ()))}))
    whole = joined(parts)
    return Corpus(whole.documents, (*whole.warnings, *namesakes(whole.documents, whole.names)), whole.names)


def as_own(corpus: Corpus) -> Corpus:
    """Files that the writer calls their own are theirs whatever they are named, but mail is its sender's."""
    return relabelled(corpus, {author: YOU for author in corpus.authors if "@" not in author}, remember=False)


def crowd_view(corpus: Corpus) -> Record:
    if not corpus.documents:
        return {"authors": [], "advice": [], "skipped": []}
    found = survey(corpus)
    return {
        "authors": [
            {
                "name": one.author,
                "also": one.names[:3],
                "own": one.author == YOU,
                "words": one.words,
                "texts": one.texts,
                "enough": one.words >= ENOUGH_WORDS,
            }
            for one in found.authors
        ],
        "advice": list(map(in_page_terms, found.advice)),
        "skipped": list(map(in_page_terms, found.skipped)),
    }
