"""Words that carry a fact, sorted into scales. Each line of a scale is one grade, whose words say the same.

`_` joins a phrase, `+` adds a verb's regular forms, and `?` marks a word that often means something else.
A word on several lines has all those grades.
"""

from typing import NamedTuple

NEGATION, NUMBER, PERSON = "a negation", "a number", "who is meant"
MODALITY, LINK = "what can, must or will happen", "how the facts are linked"

_SCALES = {
    NEGATION: """
        not no never none nor neither nothing nobody no_one nowhere without no_longer no_doubt not_only
        hardly scarcely barely
    """,
    NUMBER: """
        zero
        one? single? once?
        two twice both? double+? pair?
        three thrice triple+?
        first? firstly initially? initial?
        second? secondly
        third thirdly
        half halve+
        quarter?
        percent per_cent %
        $ dollar dollars
        £ pound? pounds?
        € euro euros
    """,
    PERSON: """
        i me my mine? myself
        we us our ours ourselves
        you should_you your yours yourself yourselves
        he him his himself
        she her hers herself
        they them their theirs themselves
        it? its? itself?
    """,
    MODALITY: """
        can able? unable? capable? ability?
        could able? unable?
        may might
        must have_to? has_to? had_to? having_to? need_to? needs_to? got_to? required_to? obliged_to?
        should ought should_you?
        will shall going_to?
        would 'd?
    """,
    "how sure the claim is": """
        perhaps maybe possibly conceivably potentially possible? potential?
        probably likely presumably probable in_all_likelihood in_all_probability
        unlikely improbable
        certainly definitely surely undoubtedly doubtless unquestionably undeniably indisputably assuredly no_doubt
            for_sure for_certain certain? sure? of_course? absolutely?
        clearly obviously plainly evidently? manifestly patently of_course? naturally? clear? obvious? evident? plain?
        apparently seemingly evidently? ostensibly seem+ appear+? look+?
        allegedly reportedly supposedly purportedly alleged supposed? purported
        arguably
    """,
    "the strength of a claim": """
        suggest+? imply? implies? implied? hint+? indicate+?
        show+? shown? demonstrate+? reveal+? indicate+? illustrate+?
        prove+ proven proof establish+? confirm+? verify? verified? verifies? turn_out? turned_out? turns_out?
        think? thinks? thought? believe+? feel? feels? felt? reckon+? consider+? suppose+?
        suspect+? guess+? suppose+?
        know? knows? knew? known?
        doubt+?
        say? says? said? saying? state+? remark+? note+? mention+? report+?
        claim+? allege+? assert+? contend+? maintain+? argue+? insist+?
        admit? admits? admitted? concede+? confess+? acknowledge+?
        deny? denies? denied?
    """,
    "how many or how much": """
        all every each everyone everybody everything everywhere entire? whole? any? anyone? anybody? anything?
            throughout? each_other? one_another? whenever? each_and_every
            at_all? after_all? above_all? all_right? first_of_all? all_over?
        most? majority bulk? above_all?
        many numerous a_lot lots plenty? much? countless a_great_deal a_good_deal multiple? a_large_number?
            multitude? a_number_of?
        some several a_few a_number_of? various? certain? a_couple? a_handful multiple? someone? somebody? something?
        few little? minority?
        only solely merely? just? exclusively simply? alone? sole? purely? not_only?
        at_least no_less_than? no_fewer_than?
        at_most up_to? no_more_than?
        more? over? above? greater? further? additional? extra?
        less? fewer under? below?
        almost nearly virtually practically?
        approximately roughly about? around? circa
        exactly precisely just?
    """,
    "how often": """
        always invariably at_all_times all_the_time constantly continually? forever? consistently?
        usually generally normally typically ordinarily in_general as_a_rule commonly? customarily by_and_large
            on_the_whole for_the_most_part? mostly? overall?
        often frequently oftentimes commonly? regularly? routinely? repeatedly?
        sometimes occasionally at_times on_occasion from_time_to_time now_and_then now_and_again once_in_a_while
        rarely seldom infrequently
        never ever?
    """,
    "the degree of a claim": """
        extremely exceedingly immensely enormously hugely tremendously incredibly exceptionally? extraordinarily?
        very so_much? highly? really? greatly? truly? deeply?
        somewhat sort_of? kind_of? fairly? rather? quite? pretty? moderately relatively? comparatively? reasonably?
        dramatically? drastically? radically? vastly? sharply?
        significantly? considerably? substantially? markedly? greatly?
        slightly marginally a_little? a_bit?
        completely entirely totally wholly fully utterly altogether? absolutely? thoroughly? perfectly?
        mostly? mainly largely chiefly primarily principally predominantly for_the_most_part?
        partly partially in_part
    """,
    "what caused what": """
        cause+? lead_to? leads_to? led_to? result_in? results_in? resulted_in? produce+? bring_about? brought_about?
        result_from? results_from? resulted_from? stem_from? stems_from? stemmed_from?
        contribute+? influence+?
        inspire+?
        linked? associated? related? connected? correlated? tied?
    """,
    "whether it happened": """
        try? tries? tried? trying? attempt+? seek? seeks? sought? endeavor+? endeavour+?
        intend+? plan? plans? planned? aim+? mean_to? meant_to?
        want+? wish+? desire+?
        hope+?
        tend+? inclined? apt? prone?
        fail+? neglect+?
        refuse+? decline+?
        lack+?
    """,
    LINK: """
        because? since? as? due_to? owing_to? given? on_account_of? as_a_result_of? because_of_this? because_of_that?
        although? though? while? whilst? whereas? despite? in_spite? but? yet? however?
        if? should_you? provided? providing? whether? as_long_as? so_long_as?
        so? therefore? thus? hence? consequently? accordingly? as_a_result? because_of_this? because_of_that?
        unless except?
        before? prior? earlier? previously? ahead?
        after? following? later? afterwards? afterward? subsequently? once?
        until? till?
        when? whenever? while? whilst? as? once? during?
        and? plus? as_well_as?
        or?
    """,
}
_OWN_GRADE = """
    four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen
    twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion dozen dozens
    hundreds thousands millions billions fourth fifth sixth seventh eighth ninth tenth thirds
"""
_IDIOMS = (
    "or not",
    "as if",
    "as though",
    "thank you",
    "many thanks",
    "all at once",
    "all of a sudden",
    "yet again",
    "once again",
)
"""Phrases whose words lie on no scale here: "whether or not" denies nothing."""


class Mark(NamedTuple):
    """What one word or phrase says on one scale."""

    scale: str
    grades: frozenset[str]
    firm: bool
    """Whether it always says so, and so can't come or go unnoticed."""
    word: str


def _forms(entry: str) -> list[str]:
    if not entry.endswith("+"):
        return [entry.replace("_", " ")]
    stem = entry[:-1].removesuffix("e")
    return [entry[:-1], entry[:-1] + ("es" if stem.endswith("ss") else "s"), stem + "ed", stem + "ing"]


def _marks() -> dict[str, tuple[Mark, ...]]:
    found: dict[str, dict[str, Mark]] = {}
    for scale, table in _SCALES.items():
        lines = table.replace("\n" + " " * 12, " ").strip().splitlines()
        for entries in map(str.split, lines + (_OWN_GRADE.split() if scale == NUMBER else [])):
            for entry in entries:
                for word in _forms(entry.rstrip("?")):
                    known = found.setdefault(word, {}).get(scale)
                    grades = frozenset(entries[:1]) | (known.grades if known else frozenset())
                    found[word][scale] = Mark(scale, grades, not entry.endswith("?"), word)
    return {word: tuple(marks.values()) for word, marks in found.items()} | dict.fromkeys(_IDIOMS, ())


MARKS = _marks()
