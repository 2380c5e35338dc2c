"""Words and phrases that can stand for one another, and the contexts in which they can."""

from whilst.rewriting.vocabulary.inflection import indefinite_article, inflections
from whilst.rewriting.vocabulary.proposer import propose

__all__ = ["indefinite_article", "inflections", "propose"]
