"""What no edit may touch or change. Each check gives its reason in plain words, or None if it sees no harm."""

from whilst.rewriting.constraints.facts import changed_fact
from whilst.rewriting.constraints.fences import Fences, touches
from whilst.rewriting.constraints.hard import hard_veto
from whilst.rewriting.constraints.padding import padded
from whilst.rewriting.constraints.protected import protected_spans
from whilst.rewriting.constraints.register import REGISTERS, Register, detect_register, off_register
from whilst.rewriting.constraints.word_kinds import word_kind

__all__ = [
    "REGISTERS",
    "Fences",
    "Register",
    "changed_fact",
    "detect_register",
    "hard_veto",
    "off_register",
    "padded",
    "protected_spans",
    "touches",
    "word_kind",
]
