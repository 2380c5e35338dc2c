"""The parts of a web address that say who was sent it."""

import re
from collections.abc import Iterator

from whilst.text.spans import Span

_ADDRESS = re.compile(r"""(?:https?://|www\.)[^\s<>"'`(){}\[\]|“”’]+""", re.IGNORECASE)
_SEPARATOR = re.compile(r"&amp;|\\?&")
_TRACKER = re.compile(
    r"""(?:utm|mtm|pk|hsa|oly|vero|mc)_\w+ | \w*clid | [gw]braid | gclsrc | gad_source | srsltid | _ga | _gl | _hs\w+
      | __hs\w+ | hsCtaTracking | mkt_tok | igsh(?:id)? | mibextid | ref_(?:src|url) | s_cid | ck_subscriber_id
      | ml_subscriber\w* | _kx | trk | trackingId | rcm | ouid | share_id | unlocked_article_code | sm(?:id|typ)""",
    re.VERBOSE | re.IGNORECASE,
)
# Names too short to mean tracking anywhere but on these sites.
_SHARING = re.compile(r"[/.](?:youtu\.be|(?:youtube|spotify|twitter|x|substack)\.com)/", re.IGNORECASE)


def find_tracking(text: str) -> Iterator[tuple[Span, str, str]]:
    """For each address with tracking parameters: the span of its query, the query without them, and the parameters."""
    for match in _ADDRESS.finditer(text):
        page, _, query = re.split(r"\\?#", match[0].rstrip(".,;:!?*_\\"))[0].partition("?")
        own = ("si", "s", "r") if _SHARING.search(page) else ()
        kept: list[str] = []
        tracking: list[str] = []
        for parameter in _SEPARATOR.split(query):
            name = parameter.partition("=")[0].replace("\\", "")
            (tracking if name in own or _TRACKER.fullmatch(name) else kept).append(parameter)
        if tracking:
            separator = _SEPARATOR.search(query)
            rest = "?" + separator[0].join(kept) if kept and separator else ""
            start = match.start() + len(page)
            yield Span(start, start + 1 + len(query)), rest, "&".join(tracking)
