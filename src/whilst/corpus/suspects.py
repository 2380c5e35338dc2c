"""Narrows everyone in the sources to the people whom an investigator would suspect."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta

from whilst.corpus.corpus import Absent, Corpus
from whilst.corpus.duplicates import plain_text
from whilst.corpus.files import listing
from whilst.corpus.names import Names, called, everyone, name_key, namesakes
from whilst.errors import WhilstError
from whilst.text.document import Document
from whilst.text.tokens import count_words

LEAST_WORDS = 500
"""With less known writing than this, someone is no candidate unless a filter says so."""
AUTOMATED = "the rule against automated senders"

_DAY = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?")


@dataclass(frozen=True, slots=True)
class Filters:
    only: Sequence[str] = ()
    """Names, addresses, or patterns such as `*@example.org`."""
    exclude: Sequence[str] = ()
    min_words: int | None = None
    since: str | date | None = None
    until: str | date | None = None
    """A year, month or day counts to its end, in UTC."""

    def __post_init__(self) -> None:
        if self.min_words is not None and self.min_words < 0:
            raise WhilstError(f"--min-words must be 0 or more, not {self.min_words}")
        start, end = self.period
        if start >= end:
            raise WhilstError(f"--since {self.since} is later than --until {self.until}")

    @property
    def period(self) -> tuple[float, float]:
        """The first moment in it and the first after it, in seconds since 1970."""
        return (
            -math.inf if self.since is None else _bounds("--since", self.since)[0],
            math.inf if self.until is None else _bounds("--until", self.until)[1],
        )

    @property
    def period_options(self) -> str:
        """As they would be typed, and empty if no date was given."""
        return " ".join(f"--{name} {day}" for name, day in (("since", self.since), ("until", self.until)) if day)


def choose(corpus: Corpus, filters: Filters) -> Corpus:
    """The corpus with the people whom the filters keep. Dates apply earlier, in `Sources.corpus`."""
    names = everyone(corpus)
    wanted = {who: _matching("--only", names, who) for who in filters.only}
    kept = {author for found in wanted.values() for author in found}
    reasons = {author: "--only" for author in corpus.authors if wanted and author not in kept}
    for who in filters.exclude:
        reasons |= dict.fromkeys(_matching("--exclude", names, who), f"--exclude {who}")
    if least := filters.min_words:
        thin = (author for author, own in corpus.documents.items() if _words(own, least) < least)
        reasons = dict.fromkeys(thin, f"--min-words {least}") | reasons
    narrowed = _without(corpus, reasons)
    if corpus.documents and not narrowed.documents:
        causes = dict.fromkeys(one.reason for one in narrowed.left_out.values() if one.reason != AUTOMATED)
        raise WhilstError(f"nobody is left after {' and '.join(causes)}; `whilst corpus` lists everyone")
    named = {author for who, found in wanted.items() if "*" not in who for author in found}
    if lost := [f"{a} is left out by {narrowed.left_out[a].reason}" for a in sorted(named & narrowed.left_out.keys())]:
        narrowed = replace(narrowed, warnings=(*narrowed.warnings, f"despite --only, {listing(lost)}"))
    automated = frozenset() if filters.min_words == 0 else narrowed.automated - named
    chosen = corpus.chosen or bool(wanted) or filters.min_words is not None
    return replace(narrowed, automated=automated, chosen=chosen)


def default_suspects(corpus: Corpus, me: str | None) -> Corpus:
    """Without automated senders and those with too little text, unless a filter chose them. The writer always stays.

    It is the same object if nobody has to go.
    """
    programs = sorted(corpus.automated.intersection(corpus.documents) - {me})
    rivals = corpus.documents.keys() - {me, *programs}
    words = {} if corpus.chosen else {author: _words(corpus.documents[author], LEAST_WORDS) for author in rivals}
    most = max(words.values(), default=0)
    least = LEAST_WORDS if most >= LEAST_WORDS else most // 2
    thin = sorted(author for author, count in words.items() if count < least)
    if not programs and not thin:
        return corpus
    reasons = dict.fromkeys(programs, AUTOMATED) | dict.fromkeys(thin, f"the rule of at least {least} words")
    narrowed = _without(corpus, reasons, me)
    counts = [
        *([f"{len(programs):,} automated sender{'s' * (len(programs) > 1)}"] if programs else []),
        *([f"{len(thin):,} {'people' if len(thin) > 1 else 'person'} with under {least} words"] if thin else []),
    ]
    line = f"left out {' and '.join(counts)}; `whilst corpus` lists them, and --min-words 0 keeps everyone"
    return replace(narrowed, warnings=(*narrowed.warnings, line), chosen=True)


def _without(corpus: Corpus, reasons: Mapping[str, str], me: str | None = None) -> Corpus:
    absent = {
        author: Absent(reasons[author], corpus.names.get(author, ()), _words(own))
        for author, own in corpus.documents.items()
        if author in reasons
    }
    if not absent:
        return corpus
    documents = {author: own for author, own in corpus.documents.items() if author not in absent}
    # A namesake who is no candidate does no harm, but the writer's would add to what is known of them.
    own = set() if me is None else {name_key(name) for name in (me, *corpus.names.get(me, ()))}
    still = [a for a in corpus.documents if a in documents or own & set(map(name_key, (a, *absent[a].names)))]
    outdated = set(namesakes(corpus.documents, corpus.names))
    warnings = (*(line for line in corpus.warnings if line not in outdated), *namesakes(still, corpus.names))
    return replace(
        corpus,
        documents=documents,
        warnings=warnings,
        names={author: names for author, names in corpus.names.items() if author in documents},
        left_out={**corpus.left_out, **absent},
        automated=corpus.automated.intersection(documents),
    )


def _matching(option: str, names: Names, who: str) -> list[str]:
    who = who.strip()
    if who not in names and ("*" in who or who.startswith("@")):
        pattern = re.compile(".*".join(map(re.escape, re.split(r"\*+|^(?=@)", who))), re.IGNORECASE)
        if found := [author for author, others in names.items() if any(map(pattern.fullmatch, (author, *others)))]:
            return found
        raise WhilstError(f"{option} {who} matches nobody. The corpus has {listing(sorted(names), 12)}")
    try:
        found = called(names, who)
    except WhilstError as error:
        raise WhilstError(f"{option} {who} matches nobody: {error}") from None
    if len(found) > 1 and name_key(who) not in map(name_key, (found[0], *names[found[0]])):
        raise WhilstError(f"{option} {who} could be {listing(found)}; give the whole name or address")
    return found


def _words(documents: Iterable[Document], enough: float = math.inf) -> int:
    """As `whilst corpus` counts them, but no further than is enough."""
    count = 0
    for document in documents:
        if (count := count + count_words(plain_text(document))) >= enough:
            break
    return count


def _bounds(option: str, when: str | date) -> tuple[float, float]:
    text = str(when).strip()
    try:
        if not (match := _DAY.fullmatch(text)):
            moment = datetime.fromisoformat(text)
            start = moment.replace(tzinfo=moment.tzinfo or UTC)
            return start.timestamp(), start.timestamp() + (86_400 if text.isdigit() else 1)
        start = datetime(int(match[1]), int(match[2] or 1), int(match[3] or 1), tzinfo=UTC)
        later = start + timedelta(days=1 if match[3] else 31 if match[2] else 366)
    except (ValueError, OverflowError):
        raise WhilstError(f"{option} {text} is not a date; write it as 2024, 2024-03 or 2024-03-31") from None
    return start.timestamp(), (later if match[3] else later.replace(day=1)).timestamp()
