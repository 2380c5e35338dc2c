"""Which language a text is in, and how common a word is in that language at large."""

from collections import Counter
from functools import cache

import regex

from whilst.text.tokens import words

UNKNOWN = "und"

_SAMPLE = 20_000
_BY_SCRIPT = {
    "Hiragana": ("ja",), "Hangul": ("ko",), "Han": ("zh",), "Greek": ("el",), "Hebrew": ("he",),
    "Devanagari": ("hi",), "Bengali": ("bn",), "Tamil": ("ta",), "Arabic": ("ar", "fa", "ur"),
    "Cyrillic": ("ru", "uk", "bg", "mk"),
    "Latin": ("en", "fr", "de", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "pl", "cs", "sk", "sl", "sh", "hu",
              "ro", "ca", "tr", "id", "fil", "vi", "lt", "lv", "is"),
}  # fmt: skip
_ENGLISH = [
    "the",
    "and",
    "of",
    "that",
    "with",
    "you",
    "this",
    "it",
    "have",
    "be",
    "not",
    "they",
    "she",
    "said",
    "from",
    "its",
    "which",
    "were",
    "would",
    "been",
    "their",
    "has",
    "what",
    "there",
]


def detect_language(text: str) -> str:
    """An ISO 639 code such as `en`, or UNKNOWN. A long text is judged by its middle."""
    start = max(0, (len(text) - _SAMPLE) // 2)
    sample = text[start : start + _SAMPLE].lower()
    counts = Counter(words(sample))
    total = counts.total()
    if not total:
        return UNKNOWN
    options = _BY_SCRIPT.get(_script(sample), ())
    if len(options) < 2:
        return options[0] if options else UNKNOWN
    # Plain English needs no word lists, which take a moment to load.
    if sum(counts[word] for word in _ENGLISH) > 0.06 * total:
        return "en"
    shares = {code: sum(counts[word] for word in common_words(code, 100)) / total for code in options}
    best = max(options, key=shares.__getitem__)
    return best if shares[best] > 0.12 else UNKNOWN


def language_name(code: str) -> str:
    return "an unknown language" if code == UNKNOWN else _NAMES.get(code, code)


@cache
def common_words(language: str, count: int) -> tuple[str, ...]:
    """The most frequent words of a language, most frequent first."""
    import wordfreq

    return () if language == UNKNOWN else tuple(wordfreq.top_n_list(language, count, wordlist="small"))


@cache
def everyday_rates(language: str) -> dict[str, float]:
    """Each lower-case word's share of running text in the language at large, down to one in a million."""
    import wordfreq

    return {} if language == UNKNOWN else wordfreq.get_frequency_dict(language, wordlist="small")


def _script(sample: str) -> str:
    if sample.isascii():
        return "Latin"
    letters = len(regex.findall(r"\p{L}", sample))
    for script in _BY_SCRIPT:
        # Japanese mixes kana with Han, so a little kana decides.
        if len(regex.findall(rf"\p{{{script}}}", sample)) > letters * (0.1 if script == "Hiragana" else 0.4):
            return script
    return ""


_NAMES = {
    "ar": "Arabic", "bg": "Bulgarian", "bn": "Bengali", "ca": "Catalan", "cs": "Czech", "da": "Danish",
    "de": "German", "el": "Greek", "en": "English", "es": "Spanish", "fa": "Persian", "fi": "Finnish",
    "fil": "Filipino", "fr": "French", "he": "Hebrew", "hi": "Hindi", "hu": "Hungarian", "id": "Indonesian",
    "is": "Icelandic", "it": "Italian", "ja": "Japanese", "ko": "Korean", "lt": "Lithuanian", "lv": "Latvian",
    "mk": "Macedonian", "nb": "Norwegian", "nl": "Dutch", "pl": "Polish", "pt": "Portuguese", "ro": "Romanian",
    "ru": "Russian", "sh": "Serbo-Croatian", "sk": "Slovak", "sl": "Slovene", "sv": "Swedish", "ta": "Tamil",
    "tr": "Turkish", "uk": "Ukrainian", "ur": "Urdu", "vi": "Vietnamese", "zh": "Chinese",
}  # fmt: skip
