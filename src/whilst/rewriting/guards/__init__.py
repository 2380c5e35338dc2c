"""What no edit may touch, and what no edit may change."""

from whilst.rewriting.guards.facts import changed_fact
from whilst.rewriting.guards.protected import protected_spans
from whilst.rewriting.guards.vetoes import veto

__all__ = ["changed_fact", "protected_spans", "veto"]
