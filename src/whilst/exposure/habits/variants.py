"""Words with more than one accepted spelling."""

import re
from collections.abc import Iterator
from functools import cache

from whilst.exposure.habits.choice import Choice, Scan, Site, cased_like, listed, paired

# Each family is its stems, and the endings that they take as `american>british`.
_FAMILIES = (
    (
        """arb ard arm behavi cand clam col demean endeav fav ferv flav harb hon hum lab misdemean neighb od parl ranc
        rig rum savi sav splend succ tum val vap vig dishon discol multicol watercol""",
        """or>our ors>ours ored>oured oring>ouring orful>ourful orless>ourless orable>ourable orably>ourably
        orite>ourite orites>ourites oritism>ouritism orhood>ourhood orhoods>ourhoods orly>ourly orer>ourer
        orers>ourers""",
    ),
    ("behavi", "oral>oural"),
    ("unfav", "orable>ourable orably>ourably"),
    (
        """agon antagon apolog author bapt brutal capital categor central character civil colon commercial
        conceptual contextual critic crystall custom decentral dehuman demobil democrat demon demoral destabil digit
        dramat econom empath emphas energ epitom equal evangel external familiar fantas fertil final formal general
        global harmon hospital human hypnot hypothes ideal idol immobil immortal immun industrial institutional
        internal item jeopard legal legitim liberal local marginal material maxim mechan memor mesmer minim mobil modern
        monet monopol national natural neutral normal optim organ ostrac patron penal personal polar politic popular
        pressur priorit privat public rational real recogn reorgan revital revolution romantic sanit satir scandal
        scrutin secular securit sensit social special stabil standard steril stigmat subsid summar symbol sympath
        synchron synthes tantal terror theor traumat trivial unauthor unrecogn unreal disorgan unorgan uncivil
        urban util vandal verbal victim visual vocal""",
        """ize>ise ized>ised izes>ises izing>ising ization>isation izations>isations izer>iser izers>isers
        izable>isable izational>isational""",
    ),
    ("anal paral catal", "yze>yse yzed>ysed yzing>ysing"),
    (
        "cent theat fib lit kilomet centimet millimet calib somb spect sab meag lust sepulch epicent",
        "er>re ers>res",
    ),
    (
        """cancel channel counsel dial duel equal fuel funnel grovel jewel label level marvel model panel pedal
        quarrel refuel revel rival shovel shrivel signal snivel spiral swivel total travel tunnel unravel""",
        "ed>led ing>ling",
    ),
    ("travel jewel", "er>ler ers>lers"),
    ("def off pret", "ense>ence enses>ences enseless>enceless"),
)
_PAIRS = """
    gray>grey grays>greys grayish>greyish graying>greying aluminum>aluminium jewelry>jewellery pajamas>pyjamas
    mustache>moustache skeptic>sceptic skeptics>sceptics skeptical>sceptical skeptically>sceptically
    skepticism>scepticism cozy>cosy plow>plough plowed>ploughed plowing>ploughing mold>mould molds>moulds
    molded>moulded molding>moulding moldy>mouldy smolder>smoulder smoldering>smouldering centered>centred
    maneuver>manoeuvre maneuvers>manoeuvres maneuvered>manoeuvred maneuvering>manoeuvring marvelous>marvellous
    counselor>counsellor counselors>counsellors woolen>woollen fulfill>fulfil fulfills>fulfils
    fulfillment>fulfilment enroll>enrol enrollment>enrolment installment>instalment installments>instalments
    skillful>skilful skillfully>skilfully willful>wilful willfully>wilfully instill>instil artifact>artefact
    artifacts>artefacts pediatric>paediatric anemia>anaemia anesthesia>anaesthesia anesthetic>anaesthetic
    leukemia>leukaemia diarrhea>diarrhoea estrogen>oestrogen hemorrhage>haemorrhage orthopedic>orthopaedic
    catalog>catalogue catalogs>catalogues airplane>aeroplane airplanes>aeroplanes
"""
# The American word also means something else, or is British too, so these are only ever made American.
_ONE_WAY = """
    program>programme programs>programmes check>cheque checks>cheques tire>tyre tires>tyres curb>kerb meter>metre
    meters>metres license>licence licenses>licences practice>practise practiced>practised practicing>practising
    practices>practises learned>learnt spelled>spelt aging>ageing focused>focussed focusing>focussing
"""
_STOP_WITHIN_SENTENCE = re.compile(r"\.(?:[,;]|\s[a-z])")


@cache
def _spellings() -> dict[str, tuple[str, str]]:
    """For each word, the side that it is on and its spelling on the other."""
    pairs = paired(_PAIRS)
    for stems, endings in _FAMILIES:
        pairs |= {stem + us: stem + uk for us, uk in paired(endings).items() for stem in stems.split()}
    american = {us: ("american", uk) for us, uk in pairs.items()}
    return american | {uk: ("british", us) for us, uk in (pairs | paired(_ONE_WAY)).items()}


def is_regional(word: str) -> bool:
    return word in _spellings()


def _regional_spellings(scan: Scan) -> Iterator[Site]:
    table = _spellings()
    for word in scan.words:
        stem = word.removesuffix("'s")
        if stem in table:
            side, other = table[stem]
            for start, _, written in scan.occurrences(word):
                # With a capital it may be a name, as in "Labour" or "Department of Defense".
                if written.islower() and scan.word_after(start + len(word)) != "mortis":
                    yield Site(side, start, start + len(stem), {"british" if side == "american" else "american": other})


SPELLING = Choice(
    "spelling",
    _regional_spellings,
    {"american": "American spelling", "british": "British spelling"},
    ("american", "british"),
)


def _variant(*sound: str, odd: tuple[str, ...] = (), endings: tuple[str, ...] = ("",), unless: str = "") -> Choice:
    """One word's spellings, the standard one first. `unless` lists next words that give it another sense."""
    forms, barred = sound + odd, listed(unless)

    def find(scan: Scan) -> Iterator[Site]:
        for form in forms:
            for ending in endings:
                for start, end, written in scan.occurrences(form.lower() + ending):
                    opens = scan.opens_sentence(start)
                    if written not in (form + ending, cased_like("A", form) + ending if opens else ""):
                        continue
                    following = scan.word_after(end)
                    abbreviated = form == "per cent" and _STOP_WITHIN_SENTENCE.match(scan.text, end)
                    if not (scan.hyphenated(start, end) or abbreviated or following in barred):
                        named = written.istitle() and following.istitle() and following != "I"
                        into = {new: (cased_like("A", new) if opens else new) + ending for new in sound}
                        # ", OK" may be Oklahoma in an address.
                        named = named or (written.isupper() and scan.word_before(start).istitle())
                        yield Site(form, start, end, {} if named else into)

    return Choice(sound[0].lower().replace(" ", "-"), find, {"*": "the spelling “{}”"}, sound)


_NOUN, _VERB = ("", "s"), ("", "s", "ed", "ing")
VARIANTS = (
    _variant("email", "e-mail", odd=("E-mail",), endings=_VERB),
    _variant("okay", "OK", odd=("ok",)),
    _variant("online", odd=("on-line",)),
    _variant("offline", odd=("off-line",)),
    _variant("website", "web site", odd=("web-site",), endings=_NOUN),
    _variant("voicemail", "voice mail", odd=("voice-mail",), endings=_NOUN),
    _variant("weekend", odd=("week-end",), endings=_NOUN),
    _variant("today", odd=("to-day",)),
    _variant("tomorrow", odd=("to-morrow",)),
    _variant("tonight", odd=("to-night", "tonite")),
    _variant("percent", "per cent"),
    _variant("judgment", "judgement", endings=_NOUN),
    _variant("acknowledgment", "acknowledgement", endings=_NOUN),
    _variant("adviser", "advisor", endings=_NOUN),
    _variant("cooperation", "co-operation"),
    _variant("cooperate", "co-operate", endings=("", "s", "d")),
    _variant("coordinate", "co-ordinate", endings=("", "s", "d")),
    _variant("coworker", "co-worker", endings=_NOUN),
    _variant("nonprofit", "non-profit", endings=_NOUN),
    _variant("ongoing", odd=("on-going",)),
    _variant("cannot", odd=("can not",), unless="only just merely simply"),
    _variant("TV", odd=("tv",)),
)
