"""What a chat model is asked about a passage, and which lines of its answers are wordings of it."""

import json
import re
import tomllib
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from whilst.models.chat import Question
from whilst.rewriting.constraints import protected_spans
from whilst.rewriting.propose.paraphrases import Request
from whilst.text.language import UNKNOWN, language_name
from whilst.text.prose import OPAQUE
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import count_words, normalise, words

_WANTED = 4
"""Wordings asked for in each round."""
_FIRST_HEAT, _MORE_HEAT, _MOST_HEAT = 0.8, 0.2, 1.4
_MOST_QUOTED_WORDS = 6
"""A longer quotation is not shown: copying it would cost time, and a slip in it the whole wording."""
_LEAST_WORDS, _MOST_CHARACTERS = 3, 800
_MOST_AVOIDED = 8
_CONTROL = re.compile(r"<[^\s<>]+>|\[/?[A-Z_]{4,}\]")
"""What a model could take for one of its own control tokens."""
_BULLET = re.compile(r"^\s*(?:[-*•]|\d[.)])\s+")
_MARKUP = "*_`#<>[]{}\\|~^$%&@"
_ENDINGS, _CLOSERS = tuple(".!?…。！？"), "\"'”’»)] "


class Prompt:
    def __init__(self, request: Request) -> None:
        self._request, self._passage = request, " ".join(request.passage.split())
        self._hidden: dict[str, str] = {}
        self._shown = self._with_stand_ins(self._passage)

    @property
    def worth_asking(self) -> bool:
        """Whether it has words of the writer's own, and not so many that the model would lose its way."""
        own, _ = _split(self._shown, protected_spans(self._shown, self._request.keep).spans)
        return count_words(" ".join(own)) >= _LEAST_WORDS and len(self._shown) <= _MOST_CHARACTERS

    def question(self, seed: int, large: bool) -> Question:
        """A draft's first round shares one opening and its later rounds another, so a model reads each once.

        Only a `large` model sees the neighbouring sentences. A small one would mix them into its wording.
        """
        request, texts = self._request, _texts()
        language = "its own language" if request.language == UNKNOWN else language_name(request.language)
        daring = texts["bold" if request.round else "careful"]
        rules = texts["rules"].format(language=language, register=texts["registers"][request.register], daring=daring)
        turns = [("system", texts["several" if large else "single"].format(rules=rules, count=_WANTED - 1))]
        for passage, *wordings in texts["examples"].get(request.language, ()):
            turns.append(("user", _as_data(passage, Request(passage)) if large else passage))
            turns.append(("assistant", "\n".join(wordings) if large else wordings[-1 if request.round else 0]))
        turns.append(("user", _as_data(self._shown, request) if large else self._shown))
        return Question(
            [{"role": role, "content": content} for role, content in turns],
            most_tokens=(len(self._shown.encode()) // 3 + 16) * (_WANTED if large else 1),
            temperature=min(_FIRST_HEAT + _MORE_HEAT * max(request.round - 1, 0), _MOST_HEAT),
            seed=zlib.crc32(ascii((seed, request.round, self._shown)).encode()) // 4,
            count=1 if large else _WANTED,
        )

    def wordings(self, answers: Iterable[str]) -> list[str]:
        """The lines that look like the passage reworded, each once. Their meaning is not yet checked."""
        lines = (self._unwrapped(line) for answer in answers for line in answer.splitlines())
        found = {_gist(line): line for line in lines if self._resembles(line)}
        found.pop(_gist(self._shown), None)
        return [self._restored(line) for line in found.values()][: 2 * _WANTED]

    def _with_stand_ins(self, passage: str) -> str:
        hidden = [Span(*match.span()) for match in re.finditer(f"{OPAQUE}+|{_CONTROL.pattern}", passage)]
        hidden += (s for s in protected_spans(passage).spans if count_words(passage[slice(*s)]) > _MOST_QUOTED_WORDS)
        around, inside = _split(passage, SpanSet(hidden).spans)
        marks = (mark for number in count(1) if (mark := f"[{number}]") not in passage)
        self._hidden = dict(zip(marks, inside, strict=False))
        return _joined(around, list(self._hidden))

    def _unwrapped(self, line: str) -> str:
        line = " ".join((line if _BULLET.match(self._shown) else _BULLET.sub("", line)).split())
        return line[1:-1] if line[:1] + line[-1:] in ('""', "“”") and self._shown[:1] not in '"“' else line

    def _resembles(self, line: str) -> bool:
        """Whether it is whole, about as long, shares some words, and brings no markup into the writer's file."""
        old, new = _gist(self._shown), _gist(line)
        if not new or not 0.6 * len(old) <= len(new) <= 1.4 * len(old) + 3 or len(line) > 2 * len(self._shown) + 20:
            return False
        whole = line.rstrip(_CLOSERS).endswith(_ENDINGS) or not self._shown.rstrip(_CLOSERS).endswith(_ENDINGS)
        marked_up = any(line.count(mark) > self._shown.count(mark) for mark in _MARKUP)
        complete = all(line.count(mark) == 1 for mark in self._hidden)
        return whole and complete and not marked_up and len(set(old) & set(new)) >= 0.2 * len(set(old))

    def _restored(self, line: str) -> str:
        """With the writer's own quotation marks and apostrophes, and with what the stand-ins hid."""
        _, quoted = _split(self._shown, protected_spans(self._shown).spans)
        originals = {normalise(text): text for text in quoted}
        around, inside = _split(line, protected_spans(line).spans)
        if "’" in self._passage:
            around = [re.sub(r"(?<=\w)'", "’", text) for text in around]
        line = _joined(around, [originals.get(normalise(text), text) for text in inside])
        if self._shown[-1].isalnum() or self._shown[-1] in ",:;":
            # A heading or an item of a list gains no full stop.
            line = line.rstrip(".,:;") + ("" if self._shown[-1].isalnum() else self._shown[-1])
        return re.sub(r"\[\d+\]", lambda mark: self._hidden.get(mark[0], mark[0]), line)


def _as_data(sentence: str, request: Request) -> str:
    context = {"before": request.before[-_MOST_CHARACTERS:], "after": request.after[:_MOST_CHARACTERS]}
    fields = {name: text for name, text in context.items() if text}
    data = json.dumps({**fields, "avoid": request.avoid[:_MOST_AVOIDED], "sentence": sentence}, ensure_ascii=False)
    return _CONTROL.sub("…", data)


def _split(text: str, spans: Sequence[Span]) -> tuple[list[str], list[str]]:
    """What lies around the spans, and what lies in them."""
    cuts = [0, *(edge for span in spans for edge in span), len(text)]
    pieces = [text[start:end] for start, end in pairwise(cuts)]
    return pieces[::2], pieces[1::2]


def _joined(around: Sequence[str], inside: Sequence[str]) -> str:
    return "".join(text + piece for text, piece in zip(around, [*inside, ""], strict=True))


def _gist(text: str) -> tuple[str, ...]:
    return tuple(words(normalise(text).lower()))


@cache
def _texts() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("prompt.toml").read_text(encoding="utf-8"))
