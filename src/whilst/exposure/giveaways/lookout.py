"""Finds every kind of giveaway in a draft."""

from collections.abc import Sequence

from whilst.corpus.corpus import Corpus
from whilst.exposure.giveaways.copies import Copies
from whilst.exposure.giveaways.kinds import TITLES, Giveaway
from whilst.exposure.giveaways.naming import names_and_contacts
from whilst.exposure.identity import Identity
from whilst.text.document import Document

_ORDER = list(TITLES)


class Lookout:
    def __init__(self, corpus: Corpus, me: str, identity: Identity, others: Sequence[str]) -> None:
        """`others` are the other candidates' normalised texts."""
        self._identity = identity
        self._copies = Copies([*corpus.withheld.get(me, ()), *corpus.documents[me]], others)

    def find(self, draft: Document, language: str) -> tuple[Giveaway, ...]:
        """The gravest kinds first, and each kind in the order of the text."""
        found = [*names_and_contacts(draft, self._identity), *self._copies.find(draft, language)]
        return tuple(sorted(found, key=lambda one: (_ORDER.index(one.kind), one.span or (-1, -1))))
