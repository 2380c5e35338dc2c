"""Moved to `constraints`."""

from whilst.rewriting.constraints import Fences, touches

__all__ = ["Fences", "touches"]
