"""What a command has read, and so must never write over."""

import argparse

from whilst.corpus.corpus import Corpus
from whilst.formats.saving import Input
from whilst.text.document import Document

_NAMING_INPUTS = ("draft", "drafts", "file", "files", "texts", "corpus", "mine", "published", "unlike", "test", "table")


def inputs_of(args: argparse.Namespace, *loaded: Document | Corpus | None) -> list[Input]:
    """The paths among the arguments, and what was loaded from them, which may have drawn on further files."""
    inputs: list[Input] = []
    for name in _NAMING_INPUTS:
        value = getattr(args, name, None) or []
        inputs += value if isinstance(value, list) else [value]
    for source in loaded:
        if isinstance(source, Corpus):
            inputs += [document for own in source.documents.values() for document in own]
        elif source:
            inputs.append(source)
    return inputs
