"""Knows the files of a school system's export that hold no pupils, by their headers."""

from django.utils.translation import gettext as _

from classrooms.rosters.headers import NAME_KINDS, kind_of
from classrooms.rosters.names import letters_of
from web.refusal import Refusal

_ONEROSTER, _SCHOOL_DATA_SYNC, _CLEVER_OR_APPLE = "users.csv", "Student.csv", "students.csv"
# A file with all of one row's headers, and no column of people's names, describes something else.
_ABOUT_OTHER_THINGS = (
    ("usersourcedid", _ONEROSTER),
    ("classsourcedid", _ONEROSTER),
    ("studentsourcedid", _ONEROSTER),
    ("resourcesourcedid", _ONEROSTER),
    ("sourcedid title", _ONEROSTER),
    ("sourcedid name type", _ONEROSTER),
    ("sourcedid birthdate sex", _ONEROSTER),
    ("propertyname value", _ONEROSTER),
    ("sisid sectionname", _SCHOOL_DATA_SYNC),
    ("sisid sectionsisid", _SCHOOL_DATA_SYNC),
    ("sisid schoolnumber", _SCHOOL_DATA_SYNC),
    ("sisid gradelow", _SCHOOL_DATA_SYNC),
    ("sisid principalsisid", _SCHOOL_DATA_SYNC),
    ("schoolid sectionid", _CLEVER_OR_APPLE),
    ("schoolid schoolname", _CLEVER_OR_APPLE),
    ("locationid locationname", _CLEVER_OR_APPLE),
    ("locationid courseid", _CLEVER_OR_APPLE),
    ("rosterid classid", _CLEVER_OR_APPLE),
)
# Parents, and who they are parents of.
_ABOUT_GUARDIANS = ({"email", "firstname", "lastname", "phone", "sisid"}, {"sisid", "email", "role"})
# Their headers can be the same as those of a list of pupils.
_TOLD_BY_FILE_NAME = {
    "teacher.csv": ("sisid", _SCHOOL_DATA_SYNC),
    "school.csv": ("sisid", _SCHOOL_DATA_SYNC),
    "user.csv": ("sisid", _SCHOOL_DATA_SYNC),
    "teachers.csv": ("teacherid", _CLEVER_OR_APPLE),
    "staff.csv": ("personid", _CLEVER_OR_APPLE),
}


def refuse_if_not_of_pupils(header: list[str], file_name: str) -> None:
    headers = {letters_of(cell) for cell in header if cell}
    if wanted := _file_to_use(headers, file_name):
        message = _(
            "This file is part of a school’s export, but is not its list of pupils. "
            "Choose %(file)s, or the whole export as a zip file."
        )
        raise Refusal(message % {"file": wanted})
    if headers & {"sisid", "sourcedid"} and "username" in headers and not _name_headers(headers):
        raise Refusal(_("This export has usernames but no names. Export it again with names, or paste them."))
    if "teachernumber" in headers and "role" not in headers:
        message = _("This is a list of teachers. Choose the file with the pupils, such as %(file)s.")
        raise Refusal(message % {"file": _SCHOOL_DATA_SYNC})


def _file_to_use(headers: set[str], file_name: str) -> str | None:
    telling_header, wanted = _TOLD_BY_FILE_NAME.get(file_name.lower(), (None, None))
    if telling_header in headers:
        return wanted
    if headers in _ABOUT_GUARDIANS:
        return _SCHOOL_DATA_SYNC
    # Schools and subjects have a plain "name" too.
    if _name_headers(headers) - {"name"} or {"name", "role"} <= headers:
        return None
    return next((file for needed, file in _ABOUT_OTHER_THINGS if headers >= set(needed.split())), None)


def _name_headers(headers: set[str]) -> set[str]:
    return {header for header in headers if kind_of(header) in NAME_KINDS}
