"""The writer's own name, initials and contact details, and where a draft has them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from whilst.exposure.habits.english import SENTENCE_OPENERS
from whilst.exposure.names import (
    ADDRESS,
    NAME,
    PARTICLES,
    WORDS_AND_NAMES,
    Person,
    full_name_behind,
    people_named,
    unaccented,
)
from whilst.exposure.signatures import Contacts, own_whereabouts
from whilst.exposure.signoffs import Place, learn_signing, names_under_closings, ordinary_words, place_of, spans_of
from whilst.exposure.spellings import OWN_NAME, TITLE, Spellings, spelt
from whilst.text.document import Trace
from whilst.text.spans import Span, SpanSet

SIGN_OFF = "sign-off"
SIGNATURE = "signature"
OWN_CONTACT = "own contact details"

_OWN_CHARACTERS = 150_000
_OTHERS_CHARACTERS = 400_000
_MONTHS = ("April", "May", "June", "August")
_NEXT_NAME = re.compile(rf" (?:[A-Z]\.? )?({NAME})\b")
_MAILBOX = re.compile(r"(?:/[\w ]{1,20}){0,4}@\w[\w-]{0,40}(?:\.[\w-]{1,40}|\. (?:com|org|net|edu)\b){0,4}")
_JOINED = re.compile(r"[@&]|/(?![A-Z][a-z]+\W)")
_SUBJECT = re.compile(r"['’]s\b| (?:is|was|has|had|will|would|and|said|says)\b")


@dataclass(frozen=True)
class Identity:
    people: tuple[Person, ...] = ()
    """The writer's names, which count wherever they stand."""
    signs: frozenset[str] = frozenset()
    """What the writer is seen to sign with."""
    details: frozenset[str] = frozenset()
    """Their addresses, numbers and signature lines, in the form in which those are compared."""
    namesakes: frozenset[str] = frozenset()
    """Full names of other people who share their first name."""
    signs_within_lines: bool = False
    ordinary: frozenset[str] = frozenset()
    """Words that the known writing has in lower case."""
    foreign: frozenset[str] = frozenset()
    """The other candidates' addresses."""

    def find(self, text: str) -> tuple[Trace, ...]:
        """Every mention of the writer, in order and without overlaps."""
        contacts = Contacts(text)
        mentions = [*self._mentions(text), *((span, SIGN_OFF) for span in _last_sign_off(contacts))]
        found: list[tuple[Span, str]] = []
        for span, kind in mentions:
            if kind == SIGN_OFF:
                found += self._signature(contacts, span)
        found += ((span, OWN_CONTACT) for span in self._own_contacts(contacts))
        taken, foreign = SpanSet(span for span, _ in found), SpanSet(contacts.spans)
        mentions += self._spellings.find(text)
        found += (pair for pair in mentions if not taken.overlaps(pair[0]) and not foreign.overlaps(pair[0]))
        return _traces(text, [*found, *_whereabouts(text, found)])

    def find_in_markup(self, text: str) -> tuple[Trace, ...]:
        """The same for source text or metadata, where nothing is a sign-off."""
        contacts, plain = Contacts(text), unaccented(text)
        names = [(span, OWN_NAME) for span in self._full_names(plain).spans]
        names += ((span, OWN_NAME) for span, _ in self._mentions(text) if plain[slice(*span)] in self._given())
        foreign = SpanSet(contacts.spans)
        found = [pair for pair in (*names, *self._spellings.find(text)) if not foreign.overlaps(pair[0])]
        found += ((span, OWN_CONTACT) for span in self._own_contacts(contacts))
        return _traces(text, [*found, *_whereabouts(text, found)])

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self.people, [key for key in self.details if ADDRESS.fullmatch(key)], self.ordinary)

    def _full_names(self, plain: str) -> SpanSet:
        return SpanSet(Span(*match.span()) for person in self.people for match in _full_name(person, plain))

    def _mentions(self, text: str) -> Iterator[tuple[Span, str]]:
        text = unaccented(text)
        covered = self._full_names(text)
        for span in covered.spans:
            place = place_of(text, *span)
            if mailbox := _MAILBOX.match(text, span.end):
                yield Span(span.start, mailbox.end()), OWN_CONTACT
            elif place.signs_a_line or (place.signs_within_a_line and (place.closed or self.signs_within_lines)):
                yield Span(place.start, span.end), SIGN_OFF
            else:
                yield span, OWN_NAME
        for form in sorted(self._forms()):
            for start, end in spans_of(text, form):
                if covered.overlaps(Span(start, end)) or _JOINED.match(text, end):
                    continue
                place = place_of(text, start, end)
                if self._signs(text, form, end, place):
                    yield Span(place.start, end), SIGN_OFF
                elif self._names(text, form, Span(start, end), place):
                    yield Span(start, end), OWN_NAME

    def _forms(self) -> set[str]:
        forms = set(self.signs)
        for person in self.people:
            forms |= {person.given, person.family, person.given[0], *person.initials, *person.nicknames}
        return {variant for form in map(unaccented, forms) if form for variant in (form, form.lower(), form.upper())}

    def _signs(self, text: str, form: str, end: int, place: Place) -> bool:
        learnt = form in self.signs or (len(form) > 1 and form.upper() in self.signs)
        if form in ("I", "i", "A", "a"):
            return place.closed and place.ends_line
        # A lone letter, or a word in lower case, needs closing words or a dash to be taken for a sign-off.
        slight = len(form) == 1 or (form.islower() and (len(form) == 2 or form in WORDS_AND_NAMES))
        if slight and not place.closed and not (learnt and (form.isupper() or len(form) > 1)):
            return False
        if place.signs_a_line:
            # Alone on a line at the head of a text, a name is a greeting or a title.
            return place.closed or bool(text[max(0, place.start - 200) : place.start].strip())
        if self._is_namesake(text, form, end):
            return False
        if place.closed and place.signs_within_a_line and (self.signs_within_lines or not place.starts_line):
            return True
        if not self.signs_within_lines or not (learnt or form in self._given()):
            return False
        if len(form) > 1 and form.upper() in self.signs:
            return place.unmarked and not _SUBJECT.match(text, end) and not _follows_a_link(text, place.start)
        led = place.after_sentence or place.starts_line or _follows_a_figure_or_comma(text, place.start)
        return led and place.before_message

    def _names(self, text: str, form: str, span: Span, place: Place) -> bool:
        """Whether a first name or sign-off that signs nothing here still names the writer."""
        if len(form) < 2 or form.islower() or not (form in self.signs or form in self._given()):
            return False
        if TITLE.search(text[max(0, span.start - 12) : span.start]):
            return True
        if form.lower() in WORDS_AND_NAMES:
            addressed = text.startswith((",", ":", " -"), span.end)
            doubtful = place.after_sentence or place.starts_line or form in _MONTHS
            if doubtful and not (addressed and form not in _MONTHS):
                return False
        following = _NEXT_NAME.match(text, span.end)
        if not following or following[1].lower() in SENTENCE_OPENERS:
            return True
        # Before a surname it is someone else's, unless the writer's own surname is unknown and this may be it.
        return not any(person.family for person in self.people) and not self._is_namesake(text, form, span.end)

    def _given(self) -> set[str]:
        return {unaccented(person.given) for person in self.people}

    def _is_namesake(self, text: str, form: str, end: int) -> bool:
        following = _NEXT_NAME.match(text, end)
        return following is not None and f"{form} {following[1]}" in self.namesakes

    def _signature(self, contacts: Contacts, sign_off: Span) -> Iterator[tuple[Span, str]]:
        end = contacts.trailing(sign_off.end)
        if self.signs_within_lines:
            longer = contacts.run_in_signature(end)
            if any(contacts.key(span) in self.details for span in contacts.within(Span(end, longer))):
                end = longer
        yield Span(sign_off.start, end), SIGN_OFF
        lines = contacts.lines_below(end)
        sure = [n for n, line in enumerate(lines, 1) if contacts.key(line) in self.details or contacts.within(line)]
        if lines and contacts.ends_the_message(lines[-1].end) and contacts.text[lines[-1].end - 1] != ".":
            sure.append(len(lines))
        yield from ((line, SIGNATURE) for line in lines[: max(sure, default=0)])

    def _own_contacts(self, contacts: Contacts) -> Iterator[Span]:
        yield from contacts.given_as_own()
        for span in contacts.spans:
            key = contacts.key(span)
            if key in self.details or (key not in self.foreign and self._spellings.in_address(key)):
                yield span


def learn_identity(
    names: Sequence[str],
    own: Sequence[str],
    others: Sequence[str],
    signatures: Sequence[str] = (),
    other_names: Sequence[str] = (),
) -> Identity:
    """Who the writer is, from the names and addresses given for them and from how their own texts sign off.

    `signatures` are those cut from the writer's mail, and `other_names` the other candidates' names and addresses.
    """
    own, others = _endings(own, _OWN_CHARACTERS), _endings(others, _OTHERS_CHARACTERS)
    ordinary = ordinary_words(own)
    signing = learn_signing(own, others, ordinary)
    people = [person for person in people_named(names) if not _is_a_word(person, ordinary)]
    first_names = [*signing.forms, *(person.given for person in people)]
    if (
        first_names
        and not any(p.family for p in people)
        and (behind := full_name_behind(first_names, [*own, *signatures, *signatures]))
    ):
        people.append(behind)
    addresses = _addresses(names)
    foreign = _addresses(other_names) - addresses
    addresses |= {signed.key(span) for signed in map(Contacts, signatures) for span in signed.spans} - foreign
    namesakes = _namesakes(
        [*own, *others], {person.given for person in people}.union(filter(str.istitle, first_names)), people
    )
    bare = Identity(
        tuple(dict.fromkeys(people)), frozenset(signing.forms), frozenset(), namesakes, signing.within_lines
    )
    details = addresses | _details(bare, own) if people or signing.forms else addresses
    words = frozenset(ordinary + ordinary_words(others) if people else ())
    return replace(bare, details=frozenset(details), ordinary=words, foreign=frozenset(foreign))


def _whereabouts(text: str, found: Sequence[tuple[Span, str]]) -> list[tuple[Span, str]]:
    taken = SpanSet(span for span, _ in found)
    return [(span, OWN_CONTACT) for span in own_whereabouts(text) if not taken.overlaps(span)]


def _addresses(names: Sequence[str]) -> set[str]:
    return {match[0].lower() for name in names for match in ADDRESS.finditer(name)}


def _last_sign_off(contacts: Contacts) -> Iterator[Span]:
    """Whoever signs at the end of a draft is its writer, even under a name that they have not used before."""
    for name in names_under_closings(contacts.text):
        if contacts.ends_the_message([name, *contacts.lines_below(name.end)][-1].end):
            yield name


def _is_a_word(person: Person, ordinary: Counter[str]) -> bool:
    """A folder may be called "finance" or "letters" as well as "alice"."""
    word = person.given.lower()
    return not person.family and word not in WORDS_AND_NAMES and ordinary[word] > 1


def _endings(texts: Sequence[str], allowance: int) -> list[str]:
    """Texts spread over the whole set, and of a long one its end, where a sign-off would be."""
    if sum(map(len, texts)) <= allowance:
        return list(texts)
    chosen = texts[:: len(texts) // 300 + 1]
    return [text[-(allowance // len(chosen)) :] for text in chosen]


def _namesakes(texts: Sequence[str], given: set[str], people: Sequence[Person]) -> frozenset[str]:
    """A first name and a capitalised word in mid-sentence, or in a list of people, are someone's full name."""
    found = set()
    for text in texts:
        for name in given:
            for start, end in spans_of(text, name):
                following, lead = _NEXT_NAME.match(text, end), text[max(0, start - 3) : start]
                mid_sentence = lead[:-1].islower() and lead[:-1].isalpha()
                if following and (mid_sentence or _MAILBOX.match(text, following.end())):
                    found.add((name, following[1]))
    own = {person.family for person in people}
    return frozenset(f"{a} {b}" for a, b in found if b not in own and b.lower() not in SENTENCE_OPENERS)


def _details(identity: Identity, own: Sequence[str]) -> set[str]:
    """Contact details that follow the writer's sign-off or "call me at", and lines that do so more than once."""
    details: set[str] = set()
    repeated: Counter[str] = Counter()
    for text in own:
        contacts = Contacts(text)
        details.update(map(contacts.key, contacts.given_as_own()))
        for trace in identity.find(text):
            if trace.span and trace.kind in (SIGN_OFF, SIGNATURE):
                details.update(map(contacts.key, contacts.within(trace.span)))
            if trace.span and trace.kind == SIGN_OFF:
                end = trace.span.end
                run_in = contacts.within(Span(end, contacts.run_in_signature(end)))
                numbers = [span for span in run_in if "@" not in contacts.key(span)]
                repeated.update(map(contacts.key, [*contacts.lines_below(end), *numbers]))
    return details | {key for key, count in repeated.items() if count > 1}


def _full_name(person: Person, text: str) -> Iterator[re.Match[str]]:
    if not person.family:
        return iter(())
    given = "|".join(map(spelt, sorted({person.given, *person.nicknames})))
    family, initial = spelt(person.family), re.escape(unaccented(person.given[0]))
    middle_name = rf"|(?-i:[{re.escape(person.middle)}][a-z]{{1,15}}) " if person.middle else ""
    middle = rf"(?:(?-i:[A-Z])(?:\. ?| ){middle_name}|(?:{'|'.join(sorted(PARTICLES))}) ){{0,2}}"
    forward = rf"(?:{given}|(?-i:{initial})(?=\.))(?:\.[ ~]?|[ \n_~]){middle}{family}"
    matches = re.finditer(
        rf"(?<!\w)(?:{forward}|{family},[ ~](?:(?:{given})(?: (?-i:[A-Z])\b\.?)?|(?-i:{initial})\.))(?!\w)",
        text,
        re.IGNORECASE,
    )
    # "will brown" and "mark price" are no names in lower case.
    wordy = person.given.lower() in WORDS_AND_NAMES
    return (match for match in matches if not (wordy and match[0].islower() and " " in match[0]))


def _follows_a_link(text: str, start: int) -> bool:
    return text[max(0, start - 6) : start].lower().endswith((" the ", " to ", " of ", " and ", " by ", " with ", " a "))


def _follows_a_figure_or_comma(text: str, start: int) -> bool:
    return text[max(0, start - 3) : start].rstrip().endswith(tuple("0123456789,"))


def _traces(text: str, found: Sequence[tuple[Span, str]]) -> tuple[Trace, ...]:
    return tuple(Trace(kind, text[span.start : span.end], span) for span, kind in _outermost(found))


def _outermost(found: Sequence[tuple[Span, str]]) -> Iterator[tuple[Span, str]]:
    reached = 0
    for span, kind in sorted(found, key=lambda pair: (pair[0].start, -pair[0].end)):
        if span.start >= reached:
            reached = span.end
            yield span, kind
