"""Small classes of English words that several habits rely on."""

from whilst.exposure.habits.choice import listed

CLAUSE_OPENERS = listed("""
    i i'm i'll i've i'd we we're we'll we've we'd he's he'll she's she'll they they're they'll they've it's it'll
    that's there's here's what's let's you're you'll you've he she please
""")
"""Words that can hardly be anything but the start of a clause."""

MESSAGE_OPENERS = CLAUSE_OPENERS | listed("""
    hi hey hello thanks thank thx pls sorry yes yeah yep nope ok okay alright sure well oh anyway btw fyi just let
    can could would will did do does don't didn't can't are is have what how why here this it you my maybe hope sounds
    looks attached guess im ive dont
""")
"""Words that start a message, and seldom a paragraph that goes on from a list or a formula."""

SENTENCE_OPENERS = MESSAGE_OPENERS | listed("""
    the a an these those that there his her our your their its if when where who while although though because since
    after before as but so also and then now however otherwise actually unfortunately hopefully basically besides
    for in on at by with from no not all any some most many both each every one everyone everything nobody nothing
    should was were has had see call give send tell talk check take make get go come keep try good great nice
    looking hoping need want think got isn't doesn't won't wasn't haven't aren't wouldn't couldn't today tomorrow
""")

_ABBREVIATIONS = listed("""
    mr mrs ms dr prof rev hon gen gov sen rep col capt lt sgt maj st mt ft jr sr messrs mme mlle inc corp co ltd bros
    dept univ assn assoc ave blvd etc vs viz cf al eg ie ibid op cit loc seq ed eds vol vols no nos fig figs eq eqs
    ch chap sec sect art para pp pg ref refs approx appt est esp ext info max min misc mins secs yr yrs mo mos oz
    lb lbs gal doz tel temp int intl natl govt acct amt avg resp ca incl excl esq cent ver orig prev ex am pm www
    jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun calif fla mass
""")


def may_be_abbreviation(word: str) -> bool:
    """Whether a full stop after this run of characters might belong to it, and end no sentence."""
    bare = word.lstrip("(\"“'‘[").lower()
    if len(bare) < 2 or "." in bare or bare.rpartition("-")[2] in _ABBREVIATIONS:
        return True
    return bare.isascii() and bare.isalpha() and not any(vowel in bare for vowel in "aeiouy")
