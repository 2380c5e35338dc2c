"""Whether a paragraph is in an old or ceremonial manner."""

from whilst.rewriting.grammar.forms import words
from whilst.rewriting.grammar.stream import BREAK, Stream
from whilst.rewriting.grammar.syntax import register

CLITICS = "n't", "'m", "'re", "'ve", "'ll", "'d"

_ARCHAIC = words("thou thee thy thine ye hath doth dost hast shalt wilt spake saith nay ere whither nought betwixt")
_CEREMONIAL = words(
    """shall unto hitherto heretofore hereafter hereby herein hereof hereunder thereof therein thereto whereof whence
    thence aforesaid countrymen"""
)
_BOOKISH = words(
    """ought upon whilst wherein whereby lest nor likewise scarcely seldom requisite expedient propriety mankind
    posterity sovereign sovereignty magistrate magistracy confederacy legislature legislatures constitution
    constitutions liberty latter foregoing preceding pursuant esteem solemn solemnly"""
)
"""Modern prose uses these too, but more thinly."""
_WORDS_PER_MARK = 70
_LONG_SENTENCE = 30


def _contracts(stream: Stream) -> bool:
    """Whether the writer uses a contraction outside quoted speech."""
    quoted = False
    for features in stream.features:
        quoted ^= '"' in features
        if not quoted and not features.isdisjoint(CLITICS):
            return True
    return False


def _has_old_syntax(stream: Stream, at: int) -> bool:
    """As in "; and", "by which" and "it be"."""
    return (
        (stream.has(at, ";") and stream.has(at + 1, "CJC", "for", "that", "which"))
        or (stream.has(at, "PRP", "PRF") and stream.has(at + 1, "which", "whom"))
        or (stream.has(at, "if") and stream.has(at + 2, "be"))
    )


def _stately(stream: Stream, at: int) -> int | None:
    """The paragraph has old or legal words, or is thick with bookish words and syntax. Long sentences count too."""
    end = len(stream.tokens)
    if stream.count(0, end, *_ARCHAIC):
        return at
    if _contracts(stream):
        return None
    if stream.count(0, end, *_CEREMONIAL):
        return at
    length, sentences = stream.count(0, end, "W"), stream.count(1, end, BREAK)
    marks = stream.count(0, end, *_BOOKISH) + sum(_has_old_syntax(stream, place) for place in range(end))
    if marks and length > _LONG_SENTENCE * sentences:
        marks *= 2
    return at if marks * _WORDS_PER_MARK > length else None


register(stately=_stately)
