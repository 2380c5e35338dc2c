"""Words that a masked language model would put in the place of the writer's."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from whilst.models.masked import MaskedModel
from whilst.models.meaning import MeaningCheck, plain
from whilst.progress import Progress
from whilst.rewriting.guards import protected_spans
from whilst.text.edits import Edit, Replacement
from whilst.text.spans import Span
from whilst.text.tagging import Token, tag_sentences


class Substitutes:
    def __init__(self, check: MeaningCheck) -> None:
        self._check = check

    def propose(self, text, sentences, worth, progress):
        return []
