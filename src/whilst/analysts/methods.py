"""The methods by name. Nothing is imported until one is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, runtime_checkable

from whilst.errors import WhilstError

if TYPE_CHECKING:
    from whilst.analysts.protocol import Analyst

DEFAULT = "panel"


@runtime_checkable
class Estimator(Protocol):
    """A scikit-learn pipeline that takes strings."""

    def get_params(self, deep: bool = True) -> dict[str, Any]: ...


Method: TypeAlias = "str | Analyst | Estimator"


@dataclass(frozen=True)
class _Entry:
    module: str
    kind: str
    fixed: Mapping[str, object] = field(default_factory=dict)
    settings: Mapping[str, str] = field(default_factory=dict)
    """The settings that apply, each with the analyst's own name for it."""


_ORDER = {"order": "order"}
_STYLO = {"mfw": "words", "culling": "culling"}
_METHODS = {
    "panel": _Entry("panel", "Panel"),
    "chars": _Entry("linear", "Linear"),
    "words": _Entry("linear", "Linear", {"view": "tokens", "orders": (1, 2)}),
    "frequent": _Entry("linear", "Linear", {"view": "frequent", "ridge": 1.0}, {"mfw": "common"}),
    "masked": _Entry("linear", "Linear", {"view": "masked-chars", "orders": (3, 4)}, {"mfw": "common"}),
    "markov": _Entry("markov", "Markov", settings=_ORDER),
    "markov-words": _Entry("markov", "Markov", {"items": "words", "order": 0}, _ORDER),
    "delta": _Entry("delta", "Delta", {"distance": "burrows"}, _STYLO),
    "cosine-delta": _Entry("delta", "Delta", {"distance": "cosine"}, _STYLO),
    "impostors": _Entry("impostors", "Impostors"),
    "compression": _Entry("compression", "Compression", settings=_ORDER),
    "lambdag": _Entry("lambdag", "LambdaG", settings={**_ORDER, "mfw": "kept"}),
    "kernel-chars": _Entry("kernels", "SequenceKernel", {"items": "chars"}),
    "kernel-words": _Entry("kernels", "SequenceKernel", {"items": "words"}),
    "unmasking": _Entry("unmasking", "Unmasking"),
    "unmasking-short": _Entry("unmasking", "ResampledUnmasking"),
}
_RANGES = {"mfw": (1, 20_000), "culling": (0, 100), "order": (0, 20)}

METHODS = tuple(_METHODS)


def analyst(name: str, *, mfw: int | None = None, culling: float | None = None, order: int | None = None) -> "Analyst":
    """A named method with other settings than its own.

    `mfw` is the number of most frequent words, `culling` the percentage of samples that a word must occur in, and
    `order` the length of a chain's history.
    """
    if name not in _METHODS:
        raise WhilstError(f"no method is called {name!r}; choose from {', '.join(METHODS)}")
    entry = _METHODS[name]
    chosen = dict(entry.fixed)
    for setting, value in {"mfw": mfw, "culling": culling, "order": order}.items():
        if value is None:
            continue
        if setting not in entry.settings:
            takers = ", ".join(other for other in METHODS if setting in _METHODS[other].settings)
            raise WhilstError(f"{setting} is not a setting of the method {name}, only of {takers}")
        least, most = _RANGES[setting]
        if not least <= value <= most:
            raise WhilstError(f"{setting} must be from {least} to {most:,}, and is {value:g}")
        chosen[entry.settings[setting]] = value
    return getattr(import_module(f"whilst.analysts.{entry.module}"), entry.kind)(**chosen)


def as_analyst(method: Method) -> "Analyst":
    if isinstance(method, str):
        return analyst(method)
    if isinstance(method, type) or not hasattr(method, "fit"):
        raise WhilstError(f"a method is a name, an analyst or a scikit-learn pipeline, and {method!r} is none of them")
    if isinstance(method, Estimator):
        from whilst.analysts.pipeline import Pipeline

        return Pipeline(method)
    return method
