"""Tells a program's mail from a person's. Mistaking a colleague is the worse error, so doubtful signs are not used.

Headers are given with their names and values in lower case.
"""

import re
from collections.abc import Mapping

_NEVER_A_NAME = re.compile(
    r"(?:^|[._+=-])(?:no[._-]?(?:reply|response)|do[._-]?not[._-]?(?:reply|respond)|ne[._-]?pas[._-]?repondre"
    r"|nicht[._-]?antworten|no[._-]?responder|mailer[._-]?daemon|postmaster|bounces?|notifications?|notify|notifier"
    r"|newsletters?|alerts|automated|automailer|auto[._-](?:confirm|reply|mail)|listserv|majordomo|digest)"
    r"(?:$|[._+=\d-])|noreply|donotreply|\[bot\]|^microsoftexchange[0-9a-f]{32}$"
)
_WHOLE_MAILBOX = frozenset(
    {"alert", "automation", "bot", "builds", "calendar", "ci", "confluence", "cron", "daemon", "deals", "gitlab",
     "invoices", "jira", "mailer", "mailman", "monitoring", "nagios", "news", "offers", "promotions", "receipts",
     "reminders", "robot", "system", "updates", "www-data"}
)  # fmt: skip
_BULK_HEADERS = frozenset(
    {"x-campaign", "x-campaignid", "x-campaign-id", "x-mc-user", "x-sfmc-stack", "x-marketoid", "x-cron-env",
     "x-jenkins-job", "x-github-reason", "x-gitlab-project", "x-jira-fingerprint", "x-bugzilla-reason",
     "x-failed-recipients", "x-ms-exchange-generated-message-source"}
)  # fmt: skip


def declares_automation(headers: Mapping[str, str]) -> bool:
    """Whether the mail calls itself an automatic reply or a newsletter. A discussion list's mail is neither."""
    if not headers.get("auto-submitted", "no").strip().startswith("no"):
        return True
    if "x-autoreply" in headers or "x-autorespond" in headers or headers.get("precedence") == "auto_reply":
        return True
    return "list-unsubscribe" in headers and not _is_discussion(headers)


def looks_automated(address: str, headers: Mapping[str, str]) -> bool:
    mailbox, at, _ = address.partition("@")
    if at and (mailbox in _WHOLE_MAILBOX or _NEVER_A_NAME.search(mailbox)):
        return True
    bulk = headers.get("precedence") in ("bulk", "junk") and "list-id" not in headers and not _is_discussion(headers)
    return bulk or headers.get("return-path") == "<>" or not _BULK_HEADERS.isdisjoint(headers)


def _is_discussion(headers: Mapping[str, str]) -> bool:
    can_post = not headers.get("list-post", "no").startswith("no")
    return can_post or headers.get("precedence") == "list" or "in-reply-to" in headers or "mailing-list" in headers
