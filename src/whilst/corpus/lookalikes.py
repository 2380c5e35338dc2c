"""Labels and addresses that look like one person's. They are only suggested: two people can share a name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from whilst.corpus.corpus import Corpus
from whilst.corpus.names import name_key, names_of

_ROLES = frozenset(
    {"accounts", "admin", "billing", "contact", "hello", "help", "info", "mail", "marketing", "office", "press",
     "sales", "security", "service", "support", "team", "webmaster"}
)  # fmt: skip
_NUMBERED = re.compile(r"\d@")
_TITLES = frozenset({"dr", "mr", "mrs", "ms", "prof", "jr", "sr", "phd"})


@dataclass(frozen=True, slots=True)
class Merge:
    alias: str
    author: str
    """Of the two, the one with more text."""
    reason: str


def suggested_merges(corpus: Corpus) -> list[Merge]:
    people = [author for author in corpus.authors if author not in corpus.automated]
    people.sort(key=lambda author: -sum(len(document.text) for document in corpus.documents[author]))
    full = {author: {name for known in names_of(corpus, author) if (name := _full_name(known))} for author in people}
    holders: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for author in people:
        for sign in _signs(names_of(corpus, author), full[author]):
            holders[sign][author] = None
    for author in people:
        for spelling in {spelling for name in full[author] for spelling in _mailboxes(*name)}:
            if (sign := ("an address that fits the name", spelling)) in holders:
                holders[sign][author] = None
    merges: dict[str, Merge] = {}
    order = {author: place for place, author in enumerate(people)}
    for (reason, _), group in sorted(holders.items(), key=lambda item: item[0][0] != "the same name"):
        author, *others = sorted(group, key=order.__getitem__)
        named = [full[one] for one in group if full[one]]
        # Accounts such as s101 and s102 are numbered because they are different people's.
        if reason != "the same name" and sum(bool(_NUMBERED.search(one)) for one in group) > 1:
            continue
        if reason == "the same name" or not named or set.intersection(*named):
            for other in others:
                merges.setdefault(other, Merge(other, author, reason))
    return sorted(merges.values(), key=lambda merge: (order[merge.author], merge.alias))


def _signs(names: tuple[str, ...], full: set[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    yield from (("the same name", " ".join(sorted(name))) for name in sorted(full))
    for name in names:
        mailbox, at, domain = name.lower().partition("@")
        mailbox = mailbox.partition("+")[0]
        if mailbox in _ROLES:
            continue
        yield "the same name", f"{mailbox}@{domain}" if at else name_key(name)
        if at:
            yield "an address that fits the name", re.sub(r"[\W_]|\d+$", "", mailbox)


def _full_name(name: str) -> tuple[str, str] | None:
    """The first and last names, without accents, titles, initials or a department in brackets."""
    plain = unicodedata.normalize("NFKD", re.sub(r"\(.*|\[.*|\+.*@.*|@.*", "", name))
    key = name_key("".join(letter for letter in plain if not unicodedata.combining(letter)))
    words = [word for word in re.findall(r"[^\W\d_]{2,}", key) if word not in _TITLES]
    return (words[0], words[-1]) if len(words) > 1 else None


def _mailboxes(first: str, last: str) -> tuple[str, ...]:
    return first + last, last + first, first[0] + last, last + first[0], first + last[0]
