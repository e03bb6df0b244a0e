"""Reads Feide's reply about a person's groups. Its lists of members are closed to us."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.utils import timezone
from django.utils.dateparse import parse_datetime

from classrooms.models.people import MAX_NAME_LENGTH
from classrooms.rosters.names import tidy

_SCHOOL_GROUP = "fc:gogroup"
# Basis groups (a class), teaching groups, and the rest.
_KINDS = ("b", "u", "a")
_STAFF = frozenset({"faculty", "staff", "employee"})


@dataclass(frozen=True)
class Group:
    key: str
    name: str
    # In ISO form, as a session holds no datetime. Empty when it has no end.
    ends_at: str


@dataclass(frozen=True)
class Memberships:
    # Only groups that are running, classes first.
    as_pupil: list[Group]
    as_teacher: list[Group]
    is_pupil: bool
    is_staff: bool


def read_groups(reply: Any) -> Memberships:
    if not isinstance(reply, list) or not all(isinstance(entry, dict) for entry in reply):
        raise ValueError("The reply is not a list of groups.")
    affiliations = {each for entry in reply for each in _affiliations(entry)}
    running = [entry for entry in reply if entry.get("type") == _SCHOOL_GROUP and _is_running(entry)]
    running.sort(
        key=lambda entry: _KINDS.index(kind) if (kind := entry.get("go_type")) in _KINDS else len(_KINDS)
    )
    # A pupil with a Saturday job at the municipality is its employee too.
    is_pupil = "student" in affiliations and "faculty" not in affiliations
    return Memberships(
        as_pupil=[_group(entry) for entry in running if "student" in _affiliations(entry)],
        as_teacher=[_group(entry) for entry in running if _affiliations(entry) & _STAFF],
        is_pupil=is_pupil,
        is_staff=bool(affiliations & _STAFF) and not is_pupil,
    )


def _affiliations(entry: dict[str, Any]) -> set[str]:
    stated = (entry.get("membership") or {}).get("affiliation") or []
    return {stated} if isinstance(stated, str) else set(stated)


def _moment(entry: dict[str, Any], name: str) -> datetime | None:
    moment = parse_datetime(str(entry.get(name) or ""))
    return moment and moment.replace(tzinfo=moment.tzinfo or UTC)


def _is_running(entry: dict[str, Any]) -> bool:
    begins, ends, now = _moment(entry, "notBefore"), _moment(entry, "notAfter"), timezone.now()
    return (not begins or begins <= now) and (not ends or now < ends)


def _group(entry: dict[str, Any]) -> Group:
    name, ends = entry.get("displayName") or entry["id"], _moment(entry, "notAfter")
    if isinstance(name, dict):
        name = name.get("nb") or next(iter(name.values()))
    return Group(str(entry["id"]), tidy(str(name))[:MAX_NAME_LENGTH], ends.isoformat() if ends else "")
