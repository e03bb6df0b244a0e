"""Which teacher a provider's person is. A provider alone makes nobody a teacher: it knows pupils too."""

from django.db import transaction
from django.utils.translation import gettext as _

from classrooms import log
from classrooms.logins import invitations, teachers
from classrooms.models.logins import Invitation, JoinRequest, ProviderIdentity, TurnedAway
from classrooms.models.people import Classroom, User
from classrooms.sign_on.exchange import Person
from web.refusal import Refusal


def is_pupil(person: Person) -> bool:
    return (
        bool(person.groups and person.groups.is_pupil)
        or ProviderIdentity.objects.filter(**person.identity, teacher=None).exists()
        or JoinRequest.objects.filter(**person.identity).exists()
        or TurnedAway.objects.filter(**person.identity).exists()
    )


def known_teacher(person: Person) -> User | None:
    return User.objects.filter(identities__issuer=person.issuer, identities__subject=person.subject).first()


@transaction.atomic
def teacher_for(person: Person, invitation: Invitation | None) -> User:
    if teacher := known_teacher(person):
        if invitation and teacher.is_active and invitations.has_news_for(invitation, teacher):
            invitations.accept(invitation, teacher)
        return teacher
    _refuse_if_unfit(person)
    named = {"provider": person.provider.name}
    if not invitation and not _may_sign_up(person):
        message = _(
            "No teacher here has this %(provider)s login. If you have an account, log in with your password "
            "and link it under “My account”. If not, ask a colleague for an invitation."
        )
        raise Refusal(message % named)
    if person.email and teachers.teacher_with_email(person.email):
        message = _(
            "There is an account with your e-mail address. Log in with its password, and link %(provider)s "
            "under “My account”."
        )
        raise Refusal(message % named)
    email = person.email if person.is_email_verified and "@" in person.email else ""
    teacher = teachers.make_teacher(person.name, email, None, invitation)
    ProviderIdentity.objects.create(teacher=teacher, **person.identity)
    return teacher


@transaction.atomic
def link(person: Person, teacher: User) -> None:
    # She may have tried her own class's link.
    for asked in (JoinRequest.objects, TurnedAway.objects):
        asked.filter(**person.identity, classroom__in=Classroom.objects.taught_by(teacher)).delete()
    _refuse_if_unfit(person)
    named = {"provider": person.provider.name}
    if known_teacher(person) or teacher.identities.filter(issuer=person.issuer).exists():
        raise Refusal(_("That is not the %(provider)s login of this account.") % named)
    ProviderIdentity.objects.create(teacher=teacher, **person.identity)
    log.note_about(log.Deed.LINKED_LOGIN, teacher, teacher, person.provider.name)


def _refuse_if_unfit(person: Person) -> None:
    if is_pupil(person):
        raise Refusal(_("This is a pupil’s login, so it cannot be a teacher’s."))
    person.refuse_if_unvouched()


def _may_sign_up(person: Person) -> bool:
    """Where pupils log in too, the provider must say that this is not one of them."""
    provider = person.provider
    is_staff = person.groups.is_staff if person.groups else not provider.pupils
    return provider.open_signup and is_staff and not provider.knows_strangers
