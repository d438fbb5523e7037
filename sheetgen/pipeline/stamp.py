"""A comment by which a PDF or a web page shows that sheetgen wrote it, and that it is untouched."""

import hashlib
import re
from typing import NamedTuple

_STAMP = re.compile(
    rb"(?:<!-- |%)sheetgen stamp ([0-9a-f]{32}) ([0-9a-f]{32}) (clean|warned)(?: -->)?\r?\n"
)


class Stamp(NamedTuple):
    """What a file says of itself."""

    #: Of its name, its content and the rest of the stamp.
    checksum: str
    #: Of the job that made it.
    fingerprint: str
    #: Whether making it gave a warning.
    warned: bool


def digest_of(data: bytes) -> str:
    """Returns a short text that differs whenever the data does."""
    return hashlib.sha256(data).hexdigest()[:32]


def stamp_for(name: str, digest: str, fingerprint: str, warned: bool) -> Stamp:
    """Returns the stamp of an untouched file. A copy under another name does not match it."""
    checksum = digest_of(ascii((name, digest, fingerprint, warned)).encode())
    return Stamp(checksum, fingerprint, warned)


def with_stamp(content: bytes, suffix: str, stamp: Stamp) -> bytes:
    """Adds the stamp to a PDF or a web page. Other files have no place for one."""
    state = "warned" if stamp.warned else "clean"
    text = f"sheetgen stamp {stamp.checksum} {stamp.fingerprint} {state}".encode()
    if suffix == ".html":
        return b"%b<!-- %b -->\n" % (content, text)
    if suffix == ".pdf":
        # Here it moves no object, and the file still ends as a PDF must.
        body, keyword, end = content.rpartition(b"startxref")
        return b"%b%%%b\n%b%b" % (body, text, keyword, end)
    return content


def split_stamp(data: bytes) -> tuple[bytes, Stamp | None]:
    """Returns a file's content without its stamp, and the stamp if it has one."""
    words = data.rfind(b"sheetgen stamp ")
    match = _STAMP.search(data, words - len(b"<!-- ")) if words >= 0 else None
    if not match:
        return data, None
    stamp = Stamp(match[1].decode(), match[2].decode(), match[3] == b"warned")
    return data[: match.start()] + data[match.end() :], stamp
