"""Edits that move each habit to the crowd's norm."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from whilst.exposure.habits.catalogue import choices
from whilst.exposure.habits.choice import Scan
from whilst.exposure.habits.misspellings import MISSING_APOSTROPHES
from whilst.rewriting.passage import Passage, Setting
from whilst.text.edits import Edit, Replacement


def propose(passage: Passage, setting: Setting) -> Iterable[Edit]:
    """One edit per site, in text order. No two conflict, so all of them can be made at once."""
    edits: list[Edit] = []
    for edit in sorted(_without_overlaps(_edits(passage.text, setting)), key=lambda edit: edit.span):
        if edits and edits[-1].span.end == edit.span.start:
            # Edits that touch can't be made in the same pass unless they are one.
            last = edits.pop()
            reason = last.reason if edit.reason in last.reason else f"{last.reason}; {edit.reason}"
            edit = replace(last, replacements=last.replacements + edit.replacements, reason=reason)
        edits.append(edit)
    return edits


def _edits(text: str, setting: Setting) -> Iterator[Edit]:
    scan = Scan(text, setting.known_words)
    curly = setting.norms.get("apostrophes") == "curly"
    for choice in choices(setting.language):
        norm = setting.norms.get(choice.name, choice.standard)
        for site in choice.find(scan):
            old, new = text[site.start : site.end], site.into.get(norm)
            if site.form == norm or new is None or new == old:
                continue
            if curly and choice is MISSING_APOSTROPHES:
                new = new.replace("'", "’")
            reason = f"{choice.describe(site.form)}: {choice.change(norm)}"
            yield Edit((_trimmed(site.start, old, new),), "habit", f"habit.{choice.name}", reason)


def _trimmed(start: int, old: str, new: str) -> Replacement:
    """A change of spacing leaves the first space alone, so that it does not touch the mark before it."""
    kept = len(new) if old.isspace() and old.startswith(new) else 0
    return Replacement(start + kept, start + len(old), new[kept:])


def _without_overlaps(edits: Iterable[Edit]) -> Iterator[Edit]:
    taken: set[int] = set()
    for edit in edits:
        positions = range(*edit.span)
        if taken.isdisjoint(positions):
            taken.update(positions)
            yield edit
