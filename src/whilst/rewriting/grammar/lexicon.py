"""Word classes that patterns name in capitals. A word may be in several."""

from whilst.rewriting.grammar.forms import ING_FORMS, nouns, verbs, words

_CLOSED = {
    "END": ". ! ?",
    "STOP": ". ! ? ;",
    "PAUSE": ". ! ? ; : , ) — – --",
    "DASH": "— – -- ---",
    "QUOTE": "\" ' `",
    "SUBJ": "i we he she they",
    "PRON": "i we he she they you it",
    "OBJ": "me us him her them you",
    "THIRD": "he she it they him her them his its their hers theirs this that these those such so one",
    "BE": "am is are was were 'm 're",
    "BEING": "am is are was were 'm 're 's be been being",
    "HAVE": "have has had 've having",
    "MODAL": "can could will would shall should may might must cannot ca wo 'll 'd ought",
    "AUX": """am is are was were 'm 're have has had 've do does did can could will would shall should may might must
        cannot ca wo 'll 'd ought""",
    "NOT": "not n't",
    "NEG": """not n't no never nor neither cannot without hardly scarcely barely rarely seldom nothing none nobody
        nowhere few dont doesnt didnt cant wont isnt""",
    "DET": "the a an my your his her its our their this these those",
    "QUANTIFIER": """all every each any some many most much few several both either only everyone everybody everything
        someone somebody something anyone anybody anything always often""",
    "FOCUS": """even only just simply merely partly partially mainly mostly largely solely especially particularly
        precisely primarily probably perhaps maybe possibly not n't all also either both rather than ever right""",
    "WH": "what which who whom whose when where why how whatever whoever whichever whenever wherever whether",
    "SUBORDINATOR": """if unless when whenever while whilst because although though since whereas whether until till
        lest where wherever provided suppose supposing imagine assuming""",
    "LINK": """however therefore thus hence consequently moreover furthermore nevertheless nonetheless also instead
        otherwise though although yet but still besides additionally accordingly indeed meanwhile anyway""",
    "DAY": "monday tuesday wednesday thursday friday saturday sunday",
    "MONTH": "january february march april may june july august september october november december",
    "ABBREVIATION": "mr mrs ms dr prof st jr sr inc corp co ltd dept etc vs no",
    "INDEFINITE": "something anything everything nothing",
}

# Verbs that take a clause with or without "that", and whose object is seldom a thing.
_SAY = verbs(
    """think believe say hope suppose realize realise assume claim argue insist suspect conclude admit reckon presume
    imagine pretend contend swear""",
    "thought said swore",
)
# Verbs that take either, so that a noun after them may be their object.
_KNOW = verbs(
    """know feel find show suggest notice learn discover understand remember decide agree hear fear prove indicate
    ensure announce explain recognize recognise reveal confirm mean expect predict promise guess wish figure
    acknowledge demonstrate imply estimate warn forget""",
    "knew known felt found shown understood heard meant learnt forgot",
)
_REPORT = verbs(
    """tell seem appear report state add note ask wonder doubt deny allege assert maintain see read write sound look
    want worry complain observe declare consider bet""",
    "told saw wrote according sure possible likely unlikely probably perhaps maybe hopefully apparently allegedly",
)

_OPEN = {
    "ACTION": frozenset(ING_FORMS),
    "ACTING": frozenset(ING_FORMS.values()),
    "SAY": _SAY,
    "KNOW": _KNOW,
    "REPORT": _SAY | _KNOW | _REPORT,
    "PERSON": nouns(
        """person student teacher parent friend citizen worker employee employer customer individual kid boy girl guy
        adult doctor patient member leader officer official voter player writer author reader user consumer owner
        manager politician scientist researcher expert professor lawyer judge soldier immigrant resident american
        teenager teen mother father brother sister son daughter neighbor neighbour colleague stranger artist athlete
        investor trader analyst farmer driver nurse victim criminal candidate applicant senator ruler magistrate
        representative inhabitant visitor client lady human participant graduate musician""",
        "people man men woman women child children folks someone somebody anyone anybody everyone everybody",
    ),
    "ANIMATE": nouns(
        """family wife husband baby couple youth staff crowd team group king queen prince president chief enemy god mom
        dad aunt uncle cousin child coach guest host hero boss captain public population generation one other idiot
        fool genius friend buddy pal chap lad bastard jerk liar thief coward villain devil angel demon ghost spirit
        princess lord knight duke emperor monarch priest monk nun pope bishop saint prophet disciple pilgrim guard cop
        sheriff spy pirate rebel warrior veteran recruit deputy delegate diplomat colleague associate rival ally peer
        pupil infant toddler orphan twin sibling relative niece nephew spouse bride widow grandma grandpa girlfriend
        boyfriend roommate classmate heir chef cook maid clerk pilot architect engineer surgeon secretary attorney
        expert specialist critic fan audience addict alcoholic homosexual refugee exile tourist celebrity star actress
        waitress employee nominee magistrate despot tyrant patriot demagogue elf dwarf mortal democrat republican
        liberal conservative catholic jew muslim professional minority majority male female fellow being soul character
        executive witness slave native""",
        "those wives police personnel",
    ),
    "TIME": nouns(
        """time day week month year hour minute second moment morning afternoon evening night weekend summer winter
        spring fall autumn decade century period quarter season semester instant while today tomorrow yesterday"""
    ),
    # Words that announce what the next sentence will spell out.
    "HERALD": nouns(
        "way reason example problem question thing point idea difference answer factor aspect type kind exception",
        "two three four several following follows different another simple clear various many",
    ),
    "VERDICT": words(
        """good great excellent perfect wonderful amazing impressive remarkable bad poor terrible awful important
        crucial essential vital significant simple easy hard difficult complex complicated different similar unusual
        strange odd interesting useful effective successful dangerous serious severe powerful strong weak wrong right
        clear obvious fitting ironic striking surprising expensive cheap popular beautiful huge tiny flawed lucky"""
    ),
    "THING": words(
        """study book paper article report essay story novel poem film movie program programme system plan project bill
        law act policy method approach model process theory test survey research software website site device machine
        building house room city town school church company government agreement contract proposal document game
        technology algorithm experiment disease treatment industry economy market constitution movement"""
    ),
    "TRANSITIVE": verbs(
        """make take use need want buy find give have do own love like enjoy choose receive create build face put get
        send bring keep hold wear carry discuss mention describe provide offer possess seek spend earn share produce
        request select consume write read sell pay lose leave eat raise cause develop establish propose require contain
        play suffer deserve desire examine study observe collect perform present encounter experience visit meet see""",
        """made took taken bought found gave given had has did done chose chosen built got sent brought kept held wore
        wrote written sold paid lost ate sought spent met saw seen""",
    ),
    # Words that govern an infinitive of their own, so that a "to" after them need not state a purpose.
    "TAKESTO": verbs(
        """want need allow enable ask tell force require expect encourage cause lead help get urge persuade invite
        permit teach order advise like love prefer take use try attempt plan decide choose fail agree seek wish have
        intend design mean compel oblige authorize empower inspire motivate push drive convince remind leave find do
        call rely depend trust wait consider believe know give offer provide lack prompt pressure challenge induce
        bring set send struggle work serve aim hope promise refuse continue begin start learn seem appear""",
        "told led got took taken chose sought had has meant taught left found did done gave given brought sent began",
    )
    | nouns(
        """way ability right power chance opportunity effort time desire decision reason thing place means method
        capacity authority duty obligation responsibility freedom incentive tendency willingness failure goal step
        measure strategy proposal bid move campaign deal agreement commitment courage strength skill tool resource
        money fund option permission motivation intention determination potential disposition inclination liberty law
        policy program programme action initiative scheme system request idea job mission urge instinct""",
        "enough too it able sufficient necessary first last best how what from for as than",
    ),
}

CLASSES: dict[str, frozenset[str]] = {name: words(members) for name, members in _CLOSED.items()} | _OPEN
