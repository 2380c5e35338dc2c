"""Moved to `constraints`."""

from whilst.rewriting.constraints.opposites import opposed, stem

__all__ = ["opposed", "stem"]
