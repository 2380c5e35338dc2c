"""Whether a paragraph is in an old or ceremonial manner."""

from whilst.rewriting.grammar.forms import words
from whilst.rewriting.grammar.stream import BREAK, Stream
from whilst.rewriting.grammar.syntax import register

CLITICS = "n't", "'m", "'re", "'ve", "'ll", "'d"

_ARCHAIC = words("thou thee thy thine ye hath doth dost hast shalt wilt spake saith nay ere whither nought betwixt")
_CEREMONIAL = words(
    """shall ought upon unto whilst hitherto heretofore hereafter hereby herein hereof thereof therein thereto whereof
    wherein whereby whence thence lest nor likewise scarcely seldom requisite expedient propriety mankind posterity
    countrymen sovereign sovereignty magistrate magistracy confederacy legislature legislatures constitution
    constitutions liberty latter aforesaid foregoing preceding pursuant esteem solemn solemnly"""
)
_PERSONAL = "i", "you", "she", "please", "thanks"
_ONE_REMARK = 14
_LONG_SENTENCE = 25
_LONG_WORD = 9
_BRIEF = 60
_WEIGHTY_SHARE = 0.16
_WEIGHTY_SHARE_IF_BRIEF = 0.12
"""A brief paragraph shows less of its manner, so less is asked of it."""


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
    """The paragraph has old words or syntax, long sentences, or many long words. Doubt counts as stateliness."""
    end = len(stream.tokens)
    if stream.count(0, end, *_ARCHAIC):
        return at
    if _contracts(stream):
        return None
    if stream.count(0, end, *_CEREMONIAL) or any(_has_old_syntax(stream, place) for place in range(end)):
        return at
    length, sentences = stream.count(0, end, "W"), stream.count(1, end, BREAK)
    # A few impersonal lines may come from any kind of text.
    if _ONE_REMARK < length < _BRIEF and not stream.count(0, end, *_PERSONAL):
        return at
    weighty = sum(token.lower == "of" or len(token.text) >= _LONG_WORD for token in stream.tokens)
    share = _WEIGHTY_SHARE_IF_BRIEF if length < _BRIEF else _WEIGHTY_SHARE
    return at if length > _LONG_SENTENCE * sentences or weighty > max(1, share * length) else None


register(stately=_stately)
