"""Finds every kind of giveaway in a draft."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from whilst.corpus.corpus import Corpus
from whilst.exposure.giveaways.copies import Copies
from whilst.exposure.giveaways.kinds import TITLES, Giveaway
from whilst.exposure.giveaways.naming import names_and_contacts
from whilst.exposure.giveaways.narrowing import narrowing_statements
from whilst.exposure.giveaways.slips import Slips
from whilst.exposure.identity import Identity
from whilst.text.document import Document
from whilst.text.language import UNKNOWN

_ORDER = list(TITLES)
_WITH_LINES = ("txt", "markdown", "latex")


class Lookout:
    def __init__(self, corpus: Corpus, me: str, identity: Identity, others: Sequence[str]) -> None:
        """`others` are the other candidates' normalised texts."""
        self._identity = identity
        self._copies = Copies([*corpus.withheld.get(me, ()), *corpus.documents[me]], others)
        self._slips = Slips(corpus.documents[me])

    def find(self, draft: Document, language: str) -> tuple[Giveaway, ...]:
        """The gravest kinds first, each in the order of the text, but for slips that the writer has made before."""
        language = "en" if language == UNKNOWN else language
        found = [
            *names_and_contacts(draft, self._identity),
            *self._copies.find(draft, language),
            *narrowing_statements(draft, language),
            *self._slips.find(draft, language),
        ]
        if draft.format in _WITH_LINES:
            breaks = [match.end() for match in re.finditer(r"\r\n?|\n", draft.text)]
            found = [replace(one, line=one.span and 1 + bisect_right(breaks, one.span.start)) for one in found]
        return tuple(sorted(found, key=lambda one: (_ORDER.index(one.kind), not one.shared, one.span or (-1, -1))))
