"""A case: known writing, and drafts filed under their true authors."""

from dataclasses import dataclass
from pathlib import Path

from whilst.corpus.corpus import Corpus
from whilst.corpus.loading import load_documents
from whilst.errors import WhilstError
from whilst.progress import Progress, silent
from whilst.text.document import Document


@dataclass(frozen=True)
class Case:
    name: str
    corpus: Corpus
    drafts: Corpus


def load_case(path: str | Path, *, encoding: str | None = None, progress: Progress = silent) -> Case:
    """Read `corpus/AUTHOR/` and `drafts/AUTHOR/`. Files stay whole and in name order, as the protocols count on."""
    path = Path(path)
    for part in "corpus", "drafts":
        if not (path / part).is_dir():
            cause = f"it has no {part}/ folder" if path.is_dir() else "no such folder"
            raise WhilstError(f"{path}: {cause}; a case holds corpus/AUTHOR/ and drafts/AUTHOR/")
    corpus, drafts = (_by_folder(path / part, encoding, progress) for part in ("corpus", "drafts"))
    if strangers := sorted(set(drafts.authors) - set(corpus.authors)):
        raise WhilstError(f"{path}: there are drafts but no known writing by {', '.join(strangers)}")
    return Case(path.resolve().name, corpus, drafts)


def _by_folder(path: Path, encoding: str | None, progress: Progress) -> Corpus:
    folders = sorted(folder for folder in path.iterdir() if folder.is_dir() and not folder.name.startswith((".", "__")))
    if not folders:
        raise WhilstError(f"{path}: it needs a folder for each author")
    documents: dict[str, tuple[Document, ...]] = {}
    warnings: list[str] = []
    for done, folder in enumerate(folders):
        progress(f"Reading {path.name}", done, len(folders))
        found, skipped = load_documents(folder, encoding=encoding)
        documents[folder.name] = tuple(sorted(found, key=lambda document: document.name))
        warnings += skipped
    return Corpus(documents, tuple(warnings))
