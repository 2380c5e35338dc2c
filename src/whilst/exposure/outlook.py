"""How far a writer has to go, and who else could be blamed on the way."""

from collections.abc import Iterator

from whilst.exposure.passages import Redrafting
from whilst.exposure.verdict import Standing

_SURE = 0.5


def outlook(standing: Standing, redrafting: Redrafting) -> str:
    if standing.verdict == "blended" or not (standing.style and standing.subject):
        return ""
    _, needed, total = redrafting
    parts = []
    if needed is None:
        parts.append("Your style runs through the whole draft: write most of it afresh, not sentence by sentence.")
    elif needed:
        parts.append(f"Redraft about {needed} of the {total} sentences, the most revealing first, and check again.")
    elif standing.rank == 1 or standing.style.rank == 1:
        parts.append("The style leans your way only slightly. Redraft a few revealing sentences, and check again.")
    else:
        parts.append("The style already puts someone else first. Redrafting a few revealing sentences may add cover.")
    if standing.subject.rank == 1 and standing.subject.probability >= _SURE:
        parts.append(
            "Even then, the subject alone names you, and no rewording will help with that. Leave out what only you "
            "write about."
        )
    return " ".join(parts)


def blame(standing: Standing, me: str) -> Iterator[str]:
    others = [candidate.name for candidate in standing.candidates if candidate.name != me]
    if len(others) == 1:
        yield f"With two candidates, every step away from you points at {others[0]}, who could be blamed for this text."
    elif standing.stands_out:
        yield f"{standing.stands_out} stands out as a true author would, and could be blamed for this text."
