"""Which habits apply to which language."""

from functools import cache

from whilst.exposure.habits import case, courtesies, figures, misspellings, shorthand, spacing, typography, variants
from whilst.exposure.habits.choice import Choice

_CJK_COMMAS = {"zh": "，", "ja": "、"}
# Where “ opens and ” closes a quotation. In German, for one, “ closes it.
_QUOTES_AS_IN_ENGLISH = frozenset({"en", "fr", "es", "it", "pt", "ca", "tr", "id", "fil", "vi"})


@cache
def choices(language: str) -> tuple[Choice, ...]:
    """The habits of a language. Where two would change the same text, the earlier one does."""
    everywhere = (typography.REPEATED_MARKS, *typography.MARKS, *figures.FIGURES)
    if language in _CJK_COMMAS:
        return (*everywhere, typography.half_width_marks(_CJK_COMMAS[language]))
    found = [*everywhere, typography.ELLIPSES, spacing.SENTENCE_GAPS, spacing.EXTRA_SPACES, spacing.INDENTS]
    found += spacing.LOOSE_STOPS, spacing.MISSING_SPACES
    # A text of unknown language may be French.
    if language != "und":
        found.append(spacing.FRENCH_SPACES if language == "fr" else spacing.LOOSE_TALL_MARKS)
    if language in _QUOTES_AS_IN_ENGLISH:
        found += typography.QUOTES, typography.APOSTROPHES
    if language != "en":
        return (*found, typography.SPACED_DASHES)
    return (
        *found,
        typography.DASHES,
        typography.STOPS_AT_QUOTES,
        typography.UNMARKED_QUESTIONS,
        *courtesies.COURTESIES,
        misspellings.MISSING_APOSTROPHES,
        misspellings.MISSPELLINGS,
        shorthand.SHORTHAND,
        variants.SPELLING,
        *variants.VARIANTS,
        misspellings.TYPOS,
        case.LOWER_CASE_I,
        case.LOWER_CASE_STARTS,
        case.LOWER_CASE_NAMES,
        case.SHOUTING,
        *figures.ENGLISH_FIGURES,
    )
