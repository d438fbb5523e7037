"""Keeps other sites that are open in the same browser from reading or writing through us."""

import re
import secrets
from email.message import Message

#: Any port, so that a forwarded one works. Another name may be a web site's, pointed at us.
_OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)


class Guard:
    """Judges requests by their headers."""

    def __init__(self) -> None:
        #: New for each run. It is sent with the state, which only our own page can read.
        self.token = secrets.token_urlsafe(32)

    def may_read(self, headers: Message, path: str) -> bool:
        """Whether our own page asks, or no page at all. Any site may link to the front page."""
        host = headers.get("Host", "")
        if not _OUR_HOST.fullmatch(host):
            return False
        if headers.get("Origin", f"http://{host}").lower() != f"http://{host}".lower():
            return False
        return path == "/" or headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")

    def may_act(self, headers: Message, path: str) -> bool:
        """Whether a request also has this run's token."""
        given = headers.get("X-Token", "").encode(errors="replace")
        return self.may_read(headers, path) and secrets.compare_digest(given, self.token.encode())
