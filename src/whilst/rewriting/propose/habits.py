"""Edits that move each habit to the crowd's norm."""

from collections.abc import Iterator, Mapping

from whilst.exposure.habits.case import LOWER_CASE_STARTS
from whilst.exposure.habits.catalogue import choices
from whilst.exposure.habits.choice import Choice, Scan, Site
from whilst.exposure.habits.misspellings import MISSING_APOSTROPHES
from whilst.rewriting.constraints.vetoes import habit_veto
from whilst.text.edits import Edit, Replacement


def propose(paragraph: str, language: str, norms: Mapping[str, str], known_words: frozenset[str]) -> list[Edit]:
    """One edit per site, in text order. Some may touch but none overlap, so all can be made at once.

    `norms` has the crowd's form of each habit, such as `{"spelling": "american"}`. `known_words` are no misspellings.
    """
    departures = list(_departures(Scan(paragraph, known_words), paragraph, language, norms))
    capitals = {site.start for choice, site, _ in departures if choice is LOWER_CASE_STARTS}
    taken: set[int] = set()
    edits = []
    for choice, site, norm in departures:
        if not taken.isdisjoint(range(site.start, site.end)):
            continue
        taken.update(range(site.start, site.end))
        new = site.into[norm]
        # A mended word also takes the other habits' norms, since their own edits would overlap it.
        if site.start in capitals:
            new = new[:1].upper() + new[1:]
        if choice is MISSING_APOSTROPHES and norms.get("apostrophes") == "curly":
            new = new.replace("'", "’")
        reason = f"{choice.describe(site.form)}: {choice.change(norm)}"
        edits.append(Edit((Replacement(site.start, site.end, new),), "habit", f"habit.{choice.name}", reason))
    return sorted((edit for edit in edits if not habit_veto(paragraph, edit)), key=lambda edit: edit.span)


def _departures(scan: Scan, text: str, language: str, norms: Mapping[str, str]) -> Iterator[tuple[Choice, Site, str]]:
    """Each site that is off its habit's norm and can safely be brought to it, with that norm."""
    for choice in choices(language):
        norm = norms.get(choice.name, choice.standard)
        for site in choice.find(scan):
            if site.form != norm and site.into.get(norm) not in (None, text[site.start : site.end]):
                yield choice, site, norm
