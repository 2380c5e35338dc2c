"""HTML mail as plain-text mail would have it, with quotations marked."""

import re

from lxml import etree

from whilst.formats.builder import Builder

_BREAK, _LINE = "\ue000", "\ue001"
_BLOCKS = "p|div|li|dt|dd|td|th|table|center|hr|pre|section|article|address|h1|h2|h3|h4|h5|h6"
_LABELS = "concat(' ', @class, ' ', @id, ' ')"
_SIGNATURES = (
    "gmail_signature", "moz-signature", "signature", "Signature", "AppleMailSignature", "protonmail_signature_block",
)  # fmt: skip
_QUOTED = ("gmail_quote", "yahoo_quoted", "protonmail_quote")
_HIDDEN = ("display:none", "display: none", "visibility:hidden", "visibility: hidden", "mso-hide:all")
_OUTLOOKS_THREAD = re.compile(
    r"<div (?:id=.divRplyFwdMsg|style=.(?:border:none;)?border-top:solid[^<>]*>\s*"
    r"(?:<[^<>]*>\s*){1,4}(?:From|Von|De|Van) ?:)"
)
"""Earlier mail is most of a reply, so it is cut off unparsed."""
_LAYOUT = re.compile(r"[ \t\r\n]{3,}|[ \t\r\n]?[\t\r\n][ \t\r\n]?")
"""Two typed spaces are the writer's habit. Line ends and indents are the markup's."""


def _labelled(labels: tuple[str, ...]) -> str:
    return " or ".join(f"contains({_LABELS}, ' {label} ')" for label in labels)


_TO_TEXT = etree.XSLT(
    etree.XML(f"""
    <stylesheet version="1.0" xmlns="http://www.w3.org/1999/XSL/Transform">
      <output method="text" encoding="utf-8"/>
      <template match="head|title|style|script|del|svg|button"/>
      <template match="br">{_LINE}</template>
      <template match="{_BLOCKS}">{_BREAK}<apply-templates/>{_BREAK}</template>
      <template match="pre//text()"><value-of select="translate(., '&#10;', '{_LINE}')"/></template>
      <template match="div[@class or @id][{_labelled(_SIGNATURES)}]|pre[@class='moz-signature']" priority="2"/>
      <template match="div[@style][{" or ".join(f"contains(@style, '{rule}')" for rule in _HIDDEN)}]" priority="2"/>
      <template match="span[contains(@style, 'display:none')]"/>
      <template match="blockquote|div[@class][{_labelled(_QUOTED)}][not(.//blockquote)]" priority="1"
        >{_BREAK}&gt;{_BREAK}</template>
    </stylesheet>"""),
    access_control=etree.XSLTAccessControl.DENY_ALL,
)


def thoroughly(markup: str) -> str:
    """For a draft, from which anything concealed has to be left out."""
    from whilst.formats.html import add_page

    builder = Builder()
    add_page(builder, markup, mail=True)
    page = builder.finish()
    texts = [page.text[block.runs[0].start : block.runs[-1].end] for block in page.blocks]
    return "\n\n".join(">" if block.kind == "quote" else text for block, text in zip(page.blocks, texts, strict=True))


def quickly(markup: str) -> str:
    """For a mailbox's thousands. It applies no style sheet."""
    if thread := _OUTLOOKS_THREAD.search(markup):
        markup = markup[: thread.start()]
    root = etree.fromstring(markup.encode("utf-8", "replace"), etree.HTMLParser(encoding="utf-8"))
    blocks = [block for block in ("" if root is None else str(_TO_TEXT(root))).split(_BREAK) if block.strip()]
    lines = ([line.strip(" ") for line in _LAYOUT.sub(" ", block).split(_LINE)] for block in blocks)
    return "\n\n".join(filter(None, ("\n".join(own).strip("\n") for own in lines)))
