"""Putting pupils into a class."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from classrooms.logins import cards
from classrooms.models.people import MAX_NAME_LENGTH, Classroom, Role, User
from classrooms.models.reports import request_reports
from classrooms.rosters.names import same_name_key, shortened, tidy, without_number
from classrooms.rosters.reader import Roster
from classrooms.year.recipients import follow_members
from geography.sorting import sort_key
from web.refusal import Refusal

MAX_PUPILS = 2000


def pupils_by_name(classroom: Classroom) -> list[User]:
    return sorted(classroom.pupils.all(), key=lambda pupil: sort_key(pupil.name))


def already_enrolled(names: Sequence[str], enrolled: Iterable[str]) -> list[bool]:
    """For each name, whether the class has that pupil. A second Ola Lie in the list needs one too.

    "Ola Lie (2)" is never the first Ola Lie, so that is how a new namesake is added alone.
    """
    taken = [name.casefold() for name in enrolled]
    unmatched = Counter(map(same_name_key, taken))
    found = []
    for name in names:
        key = same_name_key(name)
        is_new_namesake = name != without_number(name) and name.casefold() not in taken
        found.append(unmatched[key] > 0 and not is_new_namesake)
        unmatched[key] -= found[-1]
    return found


def names_as_enrolled(roster: Roster, enrolled: Iterable[str]) -> list[str]:
    """The list's names, but with no middle name for a pupil who is in the class without it."""
    unmatched = Counter(map(same_name_key, enrolled))
    missing = Counter(map(same_name_key, roster.names)) - unmatched
    unmatched -= Counter(map(same_name_key, roster.names))
    names = []
    for name, shorter in zip(roster.names, roster.without_middle_names, strict=True):
        is_there_without = missing[same_name_key(name)] > 0 and unmatched[same_name_key(shorter)] > 0
        missing[same_name_key(name)] -= is_there_without
        unmatched[same_name_key(shorter)] -= is_there_without
        names.append(shorter if is_there_without else name)
    return names


@transaction.atomic
def add_pupils(classroom: Classroom, names: Sequence[str]) -> list[User]:
    """Add those in the list whom the class lacks, and return them. Nobody else is changed."""
    enrolled = lock_pupils(classroom)
    present = already_enrolled(names, (pupil.name for pupil in enrolled))
    missing = [name for name, is_present in zip(names, present, strict=True) if not is_present]
    refuse_if_too_many(len(enrolled) + len(missing))
    taken_names = {pupil.name.casefold() for pupil in enrolled}
    taken_secrets = set(map(cards.secret_of, enrolled))
    added = []
    for name in missing:
        pupil = User(role=Role.PUPIL, classroom=classroom, name=told_apart(name, taken_names))
        pupil.set_unusable_password()
        cards.avoid_secrets(pupil, taken_secrets)
        taken_names.add(pupil.name.casefold())
        taken_secrets.add(cards.secret_of(pupil))
        added.append(pupil)
    request_reports([classroom.pk])
    User.objects.bulk_create(added)
    keep_short_names_apart([*enrolled, *added])
    follow_members(classroom)
    return added


@transaction.atomic
def add_another(classroom: Classroom, name: str) -> User:
    """A new pupil, also where the class has a namesake."""
    enrolled = [pupil.name for pupil in lock_pupils(classroom)]
    if already_enrolled([name], enrolled)[0]:
        name = told_apart(numbered(name, 2), {each.casefold() for each in enrolled})
    return add_pupils(classroom, [name])[0]


def missing_from(names: Sequence[str], enrolled: Sequence[User]) -> list[User]:
    """Those whom a new list lacks. None, if it lacks most of the class: then it is not the whole list."""
    listed = Counter(map(same_name_key, names))
    in_class = Counter(same_name_key(pupil.name) for pupil in enrolled)
    if 2 * (listed & in_class).total() < len(enrolled):
        return []
    # Of two namesakes, the list cannot say which has left, so both are offered.
    return [pupil for pupil in enrolled if same_name_key(pupil.name) in in_class - listed]


def keep_short_names_apart(pupils: Sequence[User]) -> None:
    """Lucas Hansen and Lucas Haugen are shown as "Lucas Han." and "Lucas Hau.". Takes the whole class."""
    letters, alike = dict.fromkeys(pupils, 1), list(pupils)
    for count in range(1, MAX_NAME_LENGTH):
        shown = {pupil: shortened(pupil.name, count).casefold().replace(".", "") for pupil in alike}
        sharing = Counter(shown.values())
        alike = [pupil for pupil in alike if sharing[shown[pupil]] > 1]
        letters |= dict.fromkeys(alike, count + 1)
    changed = [pupil for pupil in pupils if pupil.surname_letters != letters[pupil]]
    for pupil in changed:
        pupil.surname_letters = letters[pupil]
    User.objects.bulk_update(changed, ["surname_letters"])


def lock_pupils(classroom: Classroom) -> list[User]:
    """The class's pupils, with other changes to its list held off until the transaction ends."""
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)
    return list(classroom.pupils.all())


def refuse_if_too_many(count: int) -> None:
    if count > MAX_PUPILS:
        raise Refusal(_("A class can have at most %(count)d pupils.") % {"count": MAX_PUPILS})


def told_apart(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if it is among the `taken` ones, which are case-folded."""
    candidate, number = tidy(name), 1
    while candidate.casefold() in taken:
        number += 1
        candidate = numbered(name, number)
    return candidate


def numbered(name: str, number: int) -> str:
    suffix = f" ({number})"
    return without_number(tidy(name))[: MAX_NAME_LENGTH - len(suffix)] + suffix
