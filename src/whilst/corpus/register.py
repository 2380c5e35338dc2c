"""Notices when the known writing is chat and the draft is not."""

import re

from whilst.corpus.corpus import Corpus
from whilst.text.tokens import count_words

_MOSTLY = 0.5
_BREAK = re.compile(r"(?<=[.!?])[\"'”’)]*\s+|(?<=[。！？])|\n\s*\n")
_FULL_SENTENCE = 8
"""In words."""


def change_of_register(corpus: Corpus, me: str, draft: str) -> str | None:
    """A warning if the writer is known mostly from chat, and the draft's prose is formal."""
    if corpus.chat_share(me) < _MOSTLY or not _is_formal(draft):
        return None
    return (
        "your known writing is mostly chat, and the draft is formal prose: a change of register makes `blended` less "
        "sure, since someone who holds your mail or reports may still name you. Add such writing, yours and others'"
    )


def _is_formal(prose: str) -> bool:
    """Whether most of its words stand in full sentences that start with a capital, where the script has them."""
    sentences = [(sentence.lstrip(), count_words(sentence)) for sentence in _BREAK.split(prose)]
    full = sum(words for sentence, words in sentences if words >= _FULL_SENTENCE and not sentence[0].islower())
    return full > _MOSTLY * sum(words for _, words in sentences)
