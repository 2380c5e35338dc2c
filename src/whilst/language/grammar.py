"""A language's `grammar.toml` and `morphology.py`: the word classes, phrases and forms that its patterns may name."""

from functools import cache, lru_cache
from importlib import import_module
from typing import Protocol, cast

from whilst.language import load
from whilst.language.matching import FORWARDS, Named, OneOf, Part, either
from whilst.language.patterns import Parser, Pattern, PatternError
from whilst.language.stream import Stream


class Morphology(Protocol):
    def forms(self, word: str) -> frozenset[str]: ...

    def conjugate(self, verb: str) -> dict[str, str]: ...

    def base(self, form: str) -> str: ...

    def fitted(self, word: str, following: str) -> str: ...


class Grammar:
    def __init__(self, language: str) -> None:
        self._data = load(language, "grammar")
        self._phrases: dict[str, Part] = {}
        self.morphology = cast(Morphology, import_module(f"whilst.language.{language}.morphology"))
        self._forms = {name: self.patterns(sources) for name, sources in self._data["forms"].items()}
        self.read = lru_cache(maxsize=1)(self._read)
        """The rules and then each constraint ask for the same paragraph."""

    def _read(self, text: str) -> Stream:
        return Stream(text, self._data["tagger"], self._data["retag"])

    def patterns(self, sources: str | list[str], blank: Part | None = None) -> tuple[Pattern, ...]:
        return tuple(Parser(source, self._lookup).pattern(blank) for source in as_list(sources))

    def phrase(self, sources: str | list[str]) -> Part:
        return either([Parser(source, self._lookup).phrase() for source in as_list(sources)])

    def starts(self, name: str, stream: Stream, index: int) -> bool:
        """Whether the named class or phrase starts at a token."""
        return bool(self._lookup(f"<{name}>").ends(stream, {index}, FORWARDS))

    def inflect(self, verb: str, like: str, stream: Stream, index: int) -> str | None:
        """`verb` in the form that the verb `like` has at a token. None if the form is in doubt."""
        own, model = self.morphology.conjugate(verb), self.morphology.conjugate(like)
        names = [name for name, form in model.items() if form == stream.tokens[index].lower]
        if len({own[name] for name in names}) > 1:
            here = range(index, index + 1)
            names = [name for name in names if any(p.surrounds(stream, here) for p in self._forms[name])]
        forms = {own[name] for name in names}
        return forms.pop() if len(forms) == 1 else None

    def _lookup(self, symbol: str) -> Part:
        if symbol not in self._phrases:
            self._phrases[symbol] = self._any_form(symbol[1:]) if symbol[0] == "~" else self._named(symbol[1:-1])
        return self._phrases[symbol]

    def _any_form(self, word: str) -> Part:
        if not (forms := self.morphology.forms(word)):
            raise PatternError(f"~{word} is not the base form of a known word")
        return OneOf(forms)

    def _named(self, name: str) -> Part:
        if name in self._data["words"]:
            return self.phrase(self._data["words"][name].split())
        if name in self._data["phrases"]:
            return Named(name, self.phrase(self._data["phrases"][name]))
        raise PatternError(f"<{name}> is not in grammar.toml")


@cache
def grammar_of(language: str) -> Grammar:
    return Grammar(language)


def as_list(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value
