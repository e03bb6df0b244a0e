"""How large a class list may be, and the refusals past that."""

from django.utils.translation import gettext as _

from web.refusal import Refusal

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_UNPACKED_MEGABYTES = 16
MAX_ROWS = 2000
MAX_COLUMNS = 500
# Titles and headers do not count towards MAX_ROWS.
MAX_TITLE_ROWS = 50

Rows = list[list[str]]


def file_too_large() -> Refusal:
    message = _("The file is larger than %(size)d MB. Copy the names into a new file, or paste them.")
    return Refusal(message % {"size": MAX_MEGABYTES})


def too_large_unpacked() -> Refusal:
    message = _("The file unpacks to more than %(size)d MB. Copy the names into a new file, or paste them.")
    return Refusal(message % {"size": MAX_UNPACKED_MEGABYTES})


def too_many_rows() -> Refusal:
    return Refusal(
        _("The list has more than %(count)d rows. Take one class at a time.") % {"count": MAX_ROWS}
    )


def too_many_columns() -> Refusal:
    message = _("The list has more than %(count)d columns. Copy the names into a new file, or paste them.")
    return Refusal(message % {"count": MAX_COLUMNS})


def unreadable() -> Refusal:
    return Refusal(
        _("This file cannot be read as a class list. Save it as xlsx, ods or csv, or paste the names.")
    )
