"""The core's messages, for people who have no command line."""

import re

_OPTIONS = {
    r" Your own texts alone go under --mine\.": " With only your own, you still get your habits.",
    r"add --alias .+": "give them the same name",
    r"(?:name its encoding with|give its) --encoding": "save it as UTF-8",
    r"\bwith --mine\b": "of your own under Set up",
    r"\badd --corpus with\b": "add, under Set up,",
    r"for UTF-16 with no byte order mark, add --encoding \S+": "if it is text, save it as UTF-8",
    r" \(`whilst reword`\)": "",
    r"`whilst reword`": "Rewording",
    r"--since (\S+) --until (\S+)": r"the period from \1 to \2",
    r"--since (\S+) is later than --until (\S+)": r"the period can't start in \1 and end in \2",
    r"--(?:since|until) (.+) is not a date": r"“\1” is not a date",
    r"--since (\S+)": r"the period from \1",
    r"--until (\S+)": r"the period up to \1",
}


def in_page_terms(message: str) -> str:
    """As a sentence, without the command line's options."""
    if not message:
        return message
    for option, words in _OPTIONS.items():
        message = re.sub(option, words, message)
    first = message.partition(" ")[0]
    opening = first.capitalize() if first.isalpha() and first.islower() else first
    return opening + message[len(first) :] + "." * (not message.endswith((".", "?", "!")))
