"""Files that come with an export and are nobody's known writing: its own records, and what people attached."""

import re
from collections import defaultdict
from collections.abc import Iterable

Parts = tuple[str, ...]

LITTER = re.compile(
    r"\.|~\$|(?:__MACOSX|Thumbs\.db|desktop\.ini|maildirfolder|table_of_contents|Info\.plist|msgFilterRules\.dat"
    r"|popstate\.dat|(?:filter|junk)log\.html|archive_browser\.html|__uploads|.*\.(?:mozmsgs|wdseml|emlxpart)"
    r"|.*\.json_Files)$|dovecot"
)
"""The names of what operating systems, word processors and mail programs leave in folders."""
_DAY = re.compile(r"\d{4}-\d\d-\d\d\.json")
_TELEGRAM = {
    "chats", "contacts", "css", "files", "images", "js", "lists", "photos", "profile_pictures", "round_video_messages",
    "stickers", "stories", "video_files", "voice_messages", "export_results.html",
}  # fmt: skip
_TELEGRAM_PAGE = re.compile(r"result\.json|messages\d*\.html")
_MEMBERS = {"users.json", "org_users.json"}


def clutter(paths: Iterable[Parts]) -> set[Parts]:
    """Each export is known by its layout, wherever it lies."""
    paths = list(paths)
    inside: dict[Parts, set[str]] = defaultdict(set)
    for path in paths:
        for depth, name in enumerate(path):
            inside[path[:depth]].add(name)
    slack = {path[:-2] for path in paths if _DAY.fullmatch(path[-1]) and _MEMBERS & inside[path[:-2]]}
    telegram = {path[:-1] for path in paths if _TELEGRAM_PAGE.fullmatch(path[-1]) or path[-1] == "export_results.html"}
    channels = {path[:-1] for path in paths if path[-1] == "channel.json" and len(path) > 1}
    discord = {channel[:-2] for channel in channels if re.fullmatch(r"c?\d+", channel[-1])}
    apple = {path[:-2] for path in paths if path[-1].endswith(".emlx") and path[-2:-1] == ("Messages",)}

    def is_clutter(path: Parts) -> bool:
        if path[:-1] in slack and path[-1].endswith(".json"):
            return path[-1] not in _MEMBERS
        if path[:-2] in slack and path[-1] == "canvas_in_the_conversation.json":
            return True
        for depth, name in enumerate(path):
            root = path[:depth]
            if root in discord and (path[-1].endswith(".json") or path[-1] == "README.txt"):
                return path[-1] not in ("messages.json", "user.json", "result.json")
            if root in telegram and name in _TELEGRAM:
                return not _TELEGRAM_PAGE.fullmatch(path[-1])
            if root in apple and name == "Attachments":
                return True
        return False

    return set(filter(is_clutter, paths)) if slack or telegram or discord or apple else set()
