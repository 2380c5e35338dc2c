"""Moved to `constraints`."""

from whilst.rewriting.constraints import changed_fact, protected_spans
from whilst.rewriting.constraints.vetoes import veto

__all__ = ["changed_fact", "protected_spans", "veto"]
