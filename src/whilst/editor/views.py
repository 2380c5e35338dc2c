"""A check as what the page draws: the verdict, the candidates, marks on the text, and advice for redrafting."""

from collections.abc import Iterable, Iterator

from whilst.editor.messages import Record
from whilst.editor.wording import in_page_terms
from whilst.exposure.findings import Check
from whilst.exposure.giveaways.kinds import CONCLUSIVE
from whilst.exposure.verdict import ordinal
from whilst.report.html import marks_of
from whilst.report.records import plain
from whilst.text.language import common_words, language_name
from whilst.text.spans import Span
from whilst.workspace.offsets import Offsets

_MOST_BARS = 16
_MOST_TO_USE_MORE = 8
_FUNCTION_WORDS = 120
_NO_CROWD = "This needs other candidates who write in the draft's language."
_PROGRESS = (
    "The guides do not put you first. They steer your edits, so they are the first to be fooled: "
    "the judges may still name you. Only Final check can tell."
)


def verdict_view(found: Check) -> Record:
    places = [
        _place(found, title, title.lower(), opinion.rank, opinion.summary)
        for title, opinion in (("Style", found.style), ("Subject", found.subject))
        if opinion
    ]
    leads_only_overall = found.rank == 1 and all(one and one.rank > 1 for one in (found.style, found.subject))
    if found.rank and (found.judges or leads_only_overall):
        # The whole panel can overrule both of the others, and a picture without it would contradict the words.
        places.insert(0, _place(found, "Overall", "probability", found.rank, f"You rank {ordinal(found.rank)}."))
    return {
        "verdict": found.verdict,
        "summary": in_page_terms(found.summary),
        "me": found.me,
        "words": found.words,
        "hasCrowd": bool(found.candidates),
        "places": places if found.ranked else [],
    }


def progress_view(found: Check) -> Record:
    """The guides can warn, but their comfort is worth nothing: the edits were chosen to please them."""
    past_guides = found.ranked and found.verdict != "exposed" and found.rank != 1
    view = {**verdict_view(found), "pastGuides": past_guides, "outlook": ""}
    if past_guides:
        held = " and ".join(dict.fromkeys(CONCLUSIVE[one.kind] for one in found.giveaways if one.bars_blended))
        view["summary"] = _PROGRESS + (f" Whatever its style, the draft holds {held}." if held else "")
    else:
        view["outlook"] = in_page_terms(found.outlook)
    return view


def final_view(found: Check) -> Record:
    """With what only a final check has."""
    if not found.ranked:
        why = "The draft is too short for this." if found.candidates else _NO_CROWD
        return {**verdict_view(found), "judges": why, "analysts": [], "informed": why, "unmasking": plain(found.deep)}
    judges = [view for view in found.analysts if view.role == "judge"]
    return {
        **verdict_view(found),
        "judges": found.judges and found.judges.summary,
        "analysts": [f"{view.label}: {ordinal(view.rank)}" for view in judges],
        "informed": found.informed and found.informed.summary,
        "unmasking": plain(found.deep),
    }


def marks_view(found: Check, offsets: Offsets) -> list[Record]:
    """Marks with the same note are sent together."""
    spans: dict[tuple[str, str], list[Span]] = {}
    for mark in marks_of(found):
        spans.setdefault((mark.kind, mark.note), []).append(mark.span)
    traced = {trace.span for trace in found.traces}
    for one in found.giveaways:
        if one.span and one.span not in traced:
            spans.setdefault(("trace" if one.bars_blended else "giveaway-mild", in_page_terms(one.reason)), []).append(
                one.span
            )
    return [
        {"kind": kind, "note": note, "spans": list(map(offsets.to_page, own))} for (kind, note), own in spans.items()
    ]


def advice_view(found: Check, offsets: Offsets) -> Record:
    """What to use less and more. The page counts the spans that fall in the paragraph being redrafted."""

    def item(label: str, spans: Iterable[Span]) -> Record:
        return {"label": label, "spans": list(map(offsets.to_page, spans))}

    less = [
        *(item(f"“{phrase.text}”", phrase.spans) for phrase in found.phrases),
        *(item(habit.feature, habit.spans) for habit in found.habits),
        *(item(f"“{tell.feature}”", tell.spans) for tell in found.tells if tell.change < 0),
    ]
    # More of a word such as "tax", or of dollar signs, would change what the draft says.
    usable = {*common_words(found.language, _FUNCTION_WORDS), *",;:"}
    more = [item(f"“{t.feature}”", t.spans) for t in found.tells if t.change > 0 and t.feature in usable]
    return {"less": less, "more": more[:_MOST_TO_USE_MORE], "subject": [word.text for word in found.subject_words]}


def live_cautions(found: Check) -> Iterator[str]:
    """Those of a finished rewrite that need no judge."""
    if found.language != "en":
        yield f"The draft is in {language_name(found.language)}. Outside English, suggestions cover only habits."
    others = [candidate.name for candidate in found.candidates if candidate.name != found.me]
    if len(others) == 1:
        yield f"There is only one other candidate: each step away from you points at {others[0]}, who could be blamed."
    else:
        yield from found.cautions


def _place(found: Check, title: str, name: str, rank: int, summary: str) -> Record:
    ranked = sorted(found.candidates, key=lambda one: (-getattr(one, name), one.name != found.me))
    shown = [one for place, one in enumerate(ranked, 1) if place < _MOST_BARS or one.name == found.me]
    return {
        "title": title,
        "place": f"{ordinal(rank)} of {len(ranked)}",
        "summary": summary,
        "bars": [{"name": one.name, "share": getattr(one, name), "me": one.name == found.me} for one in shown],
    }
