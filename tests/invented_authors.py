"""Invented authors, who draw on one vocabulary at rates of their own."""

from functools import cache

import numpy as np

from whilst.corpus.corpus import Corpus

LATIN = "abcdefghiklmnoprstuvy"
CYRILLIC = "абвгдежзиклмнопрстуфя"
DEVANAGARI = "कखगघचछजटडतथदनपबमयरलवस"
HAN = "天地人山水火木金土日月風雨花草鳥魚馬牛羊心"


@cache
def vocabulary(letters):
    rng = np.random.default_rng(0)
    return ["".join(rng.choice(list(letters), rng.integers(2, 6))) for _ in range(300)]


@cache
def write(author, number, words=300, letters=LATIN):
    """The author's text of that number: always the same, and unlike their others."""
    rates = np.random.default_rng(list(author.encode())).lognormal(0, 1, 300) / np.arange(5, 305)
    rng = np.random.default_rng([number, *author.encode()])
    space, stop = ("", "。") if letters == HAN else (" ", ".")
    drawn = rng.choice(vocabulary(letters), words, p=rates / rates.sum())
    return space.join(word + stop * (rng.random() < 0.08) for word in drawn) + stop


def corpus_of(authors=("ann", "bob", "cy", "di"), documents=6):
    return Corpus.from_texts({author: [write(author, n) for n in range(documents)] for author in authors})
