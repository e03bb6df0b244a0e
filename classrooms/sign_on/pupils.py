"""Which pupil a provider's person is, and how a new one gets into a class without getting two histories."""

from django.db import transaction
from django.utils.translation import gettext as _

from classrooms import log
from classrooms.logins import sessions
from classrooms.models.logins import JoinRequest, ProviderGroup, ProviderIdentity, TurnedAway
from classrooms.models.people import Classroom, User
from classrooms.rosters import enrolment
from classrooms.rosters.names import without_number, words_of
from classrooms.sign_on import providers
from classrooms.sign_on.exchange import Person
from classrooms.year import changes
from web.refusal import Refusal

MAX_REQUESTS = 200


def known_pupil(issuer: str, subject: str) -> User | None:
    return User.objects.filter(pupil_identities__issuer=issuer, pupil_identities__subject=subject).first()


def can_log_in(pupil: User | None) -> bool:
    return bool(pupil and pupil.classroom and not pupil.classroom.archived_at)


@transaction.atomic
def arrive(person: Person, linked_to: Classroom | None) -> User | None:
    """The pupil to log in. With None, the person must choose a class or has a request waiting."""
    pupil, of_groups = known_pupil(**person.identity), _classes_of_groups(person)
    if pupil and can_log_in(pupil) and not (of_groups and _has_left_group(pupil, of_groups)):
        return pupil
    person.refuse_if_unvouched()
    if person.groups and person.groups.is_staff:
        raise Refusal(_("This login is not a pupil’s. Teachers need an invitation from a colleague."))
    # Whom a teacher has taken out does not walk back in.
    of_groups = [each for each in of_groups if not pupil or each != pupil.left_from]
    if not of_groups:
        if linked_to:
            ask_to_join(linked_to, person.issuer, person.subject, person.name)
        return None
    classroom = linked_to if linked_to and linked_to in of_groups else of_groups[0]
    is_welcome = not classroom.turned_away.filter(**person.identity).exists()
    request = ask_to_join(classroom, person.issuer, person.subject, person.name, is_in_group=is_welcome)
    if not is_welcome:
        return None
    unlinked = candidates(classroom, person.issuer)
    if same := surely_same(person.name, unlinked):
        return let_in(request, same, None)
    might_have_card = any(each.last_seen_at or shares_a_name(person.name, each.name) for each in unlinked)
    return None if might_have_card else let_in(request, None, None)


@transaction.atomic
def ask_to_join(
    classroom: Classroom, issuer: str, subject: str, name: str, *, is_in_group: bool = False
) -> JoinRequest:
    enrolment.lock_pupils(classroom)
    if classroom.join_requests.exclude(issuer=issuer, subject=subject).count() >= MAX_REQUESTS:
        raise Refusal(_("Too many are waiting to join this class. Tell your teacher."))
    fields = {"classroom": classroom, "name": name, "is_in_group": is_in_group}
    return JoinRequest.objects.update_or_create(issuer=issuer, subject=subject, defaults=fields)[0]


def candidates(classroom: Classroom, issuer: str) -> list[User]:
    """The class's pupils who have no login at this provider yet."""
    linked = ProviderIdentity.objects.filter(issuer=issuer, pupil__classroom=classroom)
    taken = set(linked.values_list("pupil", flat=True))
    return [pupil for pupil in enrolment.pupils_by_name(classroom) if pupil.pk not in taken]


def surely_same(name: str, pupils: list[User]) -> User | None:
    """The only one with this whole name, in any order: "Lie, Ola" is Ola Lie. A first name is not enough."""
    words = sorted(words_of(name))
    same = [pupil for pupil in pupils if sorted(words_of(without_number(pupil.name))) == words]
    return same[0] if len(same) == 1 and len(words) > 1 else None


def likeliest(name: str, pupils: list[User]) -> User | None:
    """A suggestion for the teacher: the only one whose names are all in the other's, as Ola is in Ola Lie."""
    words = set(words_of(name))
    theirs = {pupil: set(words_of(without_number(pupil.name))) for pupil in pupils}
    alike = [pupil for pupil in pupils if theirs[pupil] <= words or words <= theirs[pupil]]
    return surely_same(name, pupils) or (alike[0] if len(alike) == 1 else None)


def shares_a_name(one: str, other: str) -> bool:
    return not set(words_of(one)).isdisjoint(words_of(other))


@transaction.atomic
def let_in(request: JoinRequest, as_pupil: User | None, by: User | None) -> User:
    """As one of the class's pupils, or else as a new one, who brings what they did at the same school."""
    classroom, identity = request.classroom, {"issuer": request.issuer, "subject": request.subject}
    enrolment.lock_pupils(classroom)
    earlier = known_pupil(**identity)
    if not JoinRequest.objects.filter(pk=request.pk).delete()[0]:
        if earlier:
            return earlier
        raise Refusal(_("Your teacher has not let you in. Ask your teacher."))
    if ProviderIdentity.objects.filter(**identity, pupil=None).exists():
        raise Refusal(_("This login is not a pupil’s. Teachers need an invitation from a colleague."))
    if as_pupil and as_pupil not in candidates(classroom, request.issuer):
        raise Refusal(_("%(name)s has another school login already.") % {"name": as_pupil.name})
    former = earlier.last_classroom if earlier else None
    if as_pupil:
        pupil = as_pupil
    elif earlier and former and former.school_id == classroom.school_id:
        pupil = earlier
        changes.move_pupil(pupil, classroom)
        log.note_about(log.Deed.MOVED_PUPIL, by, pupil)
    else:
        pupil = enrolment.add_another(classroom, request.name)
    ProviderIdentity.objects.update_or_create(
        issuer=request.issuer, subject=request.subject, defaults={"pupil": pupil}
    )
    classroom.turned_away.filter(**identity).delete()
    log.note_about(log.Deed.LINKED_LOGIN, by or pupil, pupil, providers.name_of(request.issuer))
    return pupil


@transaction.atomic
def turn_away(request: JoinRequest, by: User) -> None:
    TurnedAway.objects.create(classroom=request.classroom, issuer=request.issuer, subject=request.subject)
    log.note(log.Deed.TURNED_AWAY, by, request.classroom, detail=providers.name_of(request.issuer))
    request.delete()


@transaction.atomic
def unlink(pupil: User, by: User) -> None:
    for identity in pupil.pupil_identities.values("issuer", "subject"):
        TurnedAway.objects.create(classroom_id=pupil.classroom_id or 0, **identity)
    if pupil.pupil_identities.all().delete()[0]:
        sessions.end_logins(pupil)
        log.note_about(log.Deed.UNLINKED_LOGIN, by, pupil)


def _classes_of_groups(person: Person) -> list[Classroom]:
    keys = [group.key for group in person.groups.as_pupil] if person.groups else []
    picked = ProviderGroup.objects.filter(issuer=person.issuer, key__in=keys, classroom__archived_at=None)
    return [each.classroom for each in sorted(picked, key=lambda each: keys.index(each.key))]


def _has_left_group(pupil: User, of_groups: list[Classroom]) -> bool:
    """Not when the group has ended: the teacher may just not have picked this year's."""
    own = ProviderGroup.objects.filter(classroom=pupil.classroom_id or 0).first()
    return bool(own and not own.has_ended and own.classroom not in of_groups)
