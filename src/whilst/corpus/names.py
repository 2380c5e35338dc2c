"""Who is meant by a name or an address."""

import re
import shlex
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from whilst.corpus.corpus import Corpus
from whilst.corpus.files import listing
from whilst.errors import WhilstError

Names = Mapping[str, tuple[str, ...]]


def resolve_author(corpus: Corpus, name: str) -> str:
    """The label of the one candidate with that label, address or name, case aside."""
    found = called(everyone(corpus), name)
    present = [author for author in found if author in corpus.documents]
    if not present:
        reason = corpus.left_out[found[0]].reason
        raise WhilstError(f"{found[0]} is left out by {reason}, but has to be among the candidates")
    if len(present) > 1:
        merge = alias_option(present[1], present[0])
        raise WhilstError(f"{name!r} could be {listing(present)}; name one of them, or merge them with {merge}")
    return present[0]


def everyone(corpus: Corpus) -> Names:
    """The other names of the candidates, and of those who were left out."""
    absent = {author: one.names for author, one in corpus.left_out.items()}
    return absent | {author: corpus.names.get(author, ()) for author in corpus.authors}


def alias_option(alias: str, author: str) -> str:
    return f"--alias {shlex.quote(f'{alias}={author}')}"


def names_of(corpus: Corpus, author: str) -> tuple[str, ...]:
    """An author's label, display names and addresses."""
    return (author, *corpus.names.get(author, ()))


def name_key(name: str) -> str:
    """The same for `Ann Lee`, `ann.lee` and `Lee, Ann`."""
    folded = _folded(name)
    if "@" in folded:
        return folded.rpartition("<")[2].rstrip(">")
    return " ".join(re.findall(r"[^\s._\"-]+", " ".join(reversed(folded.split(",", 1)))))


def labels_for(names: Names, aliases: Mapping[str, str], owners: Mapping[str, str]) -> dict[str, str]:
    """The label that each author ends up under. Labels that differ only in case are one author's."""
    spellings: dict[str, str] = {}
    labels = {author: spellings.setdefault(_folded(author), author) for author in names}
    labels |= {author: spellings.get(_folded(folder), folder) for author, folder in owners.items()}
    for alias, name in aliases.items():
        known = {author: (labels[author], *others) for author, others in names.items()}
        targets = _search(known, name, partly=False)
        merged = {labels[author] for author in [*called(known, alias), *targets]}
        target = labels[targets[0]] if targets else name
        labels = {author: target if label in merged else label for author, label in labels.items()}
    return labels


def namesakes(authors: Iterable[str], names: Names) -> Iterator[str]:
    """A warning for each name that two candidates go by. One person split in two looks like a crowd."""
    bearers: dict[str, dict[str, None]] = defaultdict(dict)
    for author in authors:
        for name in author, *names.get(author, ()):
            bearers[name_key(name)][author] = None
    for first, second, *_ in dict.fromkeys(tuple(group) for group in bearers.values() if len(group) > 1):
        yield f"{first} and {second} go by the same name; if they are one person, add {alias_option(second, first)}"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()


def called(names: Names, name: str) -> list[str]:
    """Everyone with that name or, failing that, with it as a part of theirs. Nobody is an error."""
    if found := _search(names, name, partly=True):
        return found
    spellings = {known.casefold(): known for author, others in names.items() for known in (author, *others)}
    nearest = get_close_matches(name.casefold(), spellings, n=1, cutoff=0.5)
    hint = f"did you mean {spellings[nearest[0]]!r}? " if nearest else ""
    raise WhilstError(f"no author is called {name!r}; {hint}The corpus has {listing(sorted(names), 12)}")


def _search(names: Names, name: str, *, partly: bool) -> list[str]:
    if name in names:
        return [name]
    key = name_key(name)
    keys = {author: [name_key(known) for known in (author, *others)] for author, others in names.items()}
    found = [author for author, own in keys.items() if key in own]
    if found or not partly:
        return found
    # A first name, a surname, or an address without its domain.
    parts = {author: [name_key(known.partition("@")[0]) for known in own] for author, own in keys.items()}
    return [author for author, own in parts.items() if any(key in (part, *part.split()) for part in own)]
