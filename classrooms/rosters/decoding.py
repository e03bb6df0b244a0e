"""Turns a text file's bytes into text, whichever program saved it."""

import chardet

from classrooms.rosters.limits import unreadable

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
_EXCEL = ("cp1252", "mac_roman", "cp850")


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, include_encodings=_UNICODE + _EXCEL, max_bytes=len(data) + 1)["encoding"]
    if not encoding:
        raise unreadable()
    return data.decode(encoding, "replace")
