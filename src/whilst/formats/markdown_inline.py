"""Where the markup lies inside a Markdown paragraph.

markdown-it keeps no offsets below the line, so each of its inline rules is wrapped to note what it consumed.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from whilst.formats import limits
from whilst.formats.builder import COMMENT
from whilst.text.prose import OPAQUE

Rule = Callable[[StateInline, bool], bool]

# Pandoc's citations, attributes and fences, note marks, task boxes, template tags and bare addresses.
_EXTRAS = re.compile(
    r"""(?P<opaque>\[[^\[\]@\n]{0,60}(?<!\w)@[^\[\]]{1,300}\] | \{\{[^{}]*\}\} | \{%[^{}]*%\} | \\\([^\n]{0,300}?\\\)
                  | https?://[^\s<>]*[^\s<>.,;:!?)*_\]"'”’])
      | \[\^[^\]\s]{1,50}\] | \{(?:[\#.]|\w+=)[^{}\n]*\} | ^:{3,}.* | \A\[[ xX]\]\ | \A\[![A-Z]+\]""",
    re.VERBOSE | re.MULTILINE,
)
_ELEMENT = re.compile(r"<(\w+)([^>]*)>")
_NOT_PROSE = {"code", "kbd", "pre", "tt", "samp", "script", "style", "math", "del", "svg"}
_INLINE_NESTING = 10
_LONGEST_ELEMENT = 20_000


class Cut(NamedTuple):
    """A range that is not prose as it stands."""

    start: int
    end: int
    reads: str = ""
    trace: str = ""
    """The kind of trace, if it is to be removed."""


@cache
def parser(nesting: int = limits.NESTING + 2) -> MarkdownIt:
    """Parses blocks. Their contents are left to `cuts_in`."""
    markdown = MarkdownIt("commonmark", {"maxNesting": nesting}).enable(["table", "strikethrough"])
    markdown.use(footnote_plugin, inline=False, move_to_end=False).use(amsmath_plugin)
    markdown.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    markdown.disable(["inline", "text_join", "fragments_join", "footnote_ref"])
    ruler = markdown.inline.ruler
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        if rule not in (rules_inline.text, rules_inline.newline):
            ruler.at(name, _noting(name, rule))
    return markdown


def cuts_in(content: str, env: dict[str, Any]) -> list[Cut]:
    """In order, and without overlaps."""
    env.update(content=content, cuts=[], delimiters=[])
    markdown = parser(_INLINE_NESTING)
    markdown.inline.parse(content, markdown, env, [])
    found: list[Cut] = env["cuts"]
    found += [Cut(start, end) for token, start, end in env["delimiters"] if token.type != "text" or not token.content]
    found += [Cut(*match.span(), OPAQUE if match["opaque"] else "") for match in _EXTRAS.finditer(content)]
    cuts: list[Cut] = []
    for cut in sorted(found, key=lambda cut: (cut.start, -cut.end)):
        if not cuts or cut.start >= cuts[-1].end:
            cuts.append(cut)
        elif cut.end > cuts[-1].end:
            cuts.append(cut._replace(start=cuts[-1].end))
    return cuts


def _noting(name: str, rule: Rule) -> Rule:
    def noted(state: StateInline, silent: bool) -> bool:
        start, before = state.pos, len(state.tokens) + bool(state.pending)
        matched = rule(state, silent)
        if matched and not silent and state.src is state.env["content"]:
            state.env["cuts"] += _cuts(name, state, start, state.tokens[before:])
        return matched

    return noted


def _cuts(rule: str, state: StateInline, start: int, tokens: list[Token]) -> Iterator[Cut]:
    end = state.pos
    if not tokens:
        return
    if rule in ("emphasis", "strikethrough"):
        # Which of these are markup is known only once the whole paragraph is parsed.
        for token in tokens:
            state.env["delimiters"].append((token, start, start := start + len(token.content)))
    elif rule == "link":
        label_end = state.md.helpers.parseLinkLabel(state, start, True)
        if state.src[label_end:end] in ("]", "][]"):  # The words are also the key to the link's definition.
            yield Cut(start, end, "".join(token.content for token in tokens if token.type.startswith("text")))
        else:
            yield Cut(start, start + 1)
            yield Cut(label_end, end)
    elif rule in ("escape", "entity"):
        yield Cut(start, end, tokens[0].content or "\n")
    elif rule == "html_inline":
        yield _tag(state.src, start, end)
    else:
        yield Cut(start, end, OPAQUE)


def _tag(content: str, start: int, end: int) -> Cut:
    if content.startswith("<!--", start):
        return Cut(start, end, trace=COMMENT)
    if not (element := _ELEMENT.match(content, start, end)):
        return Cut(start, end)
    name = element[1].lower()
    if name in _NOT_PROSE and (close := content.find(f"</{element[1]}>", end, end + _LONGEST_ELEMENT)) >= 0:
        return Cut(start, close + len(name) + 3, OPAQUE)
    return Cut(start, end, "\n" if name == "br" else " " if name in ("td", "th", "li", "p") else "")
