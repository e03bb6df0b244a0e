"""One e-mail before a school's class is erased, for those who no longer look in."""

import logging

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import Q
from django.utils import formats, timezone, translation
from django.utils.translation import gettext as _

from classrooms.models.people import Classroom, User
from classrooms.year.retention import erased_within

logger = logging.getLogger(__name__)


def send_warnings() -> None:
    if not settings.GEOGO_SENDS_EMAIL:
        return
    for classroom in erased_within(Classroom.objects.filter(warned_at=None).exclude(school=None)):
        concerned = Q(taught_classrooms=classroom) | Q(administered_schools=classroom.school_id)
        addresses = {each.email for each in User.objects.filter(concerned, is_active=True)} - {""}
        # Nobody's language is stored.
        texts = [_warning(classroom, language) for language, _name in settings.LANGUAGES]
        try:
            send_mail(
                f"Geogo: {classroom.name}", "\n\n".join([*texts, settings.GEOGO_URL]), None, sorted(addresses)
            )
        except OSError as error:
            logger.error("An e-mail could not be sent: %s.", type(error).__name__)
            continue
        Classroom.objects.filter(pk=classroom.pk).update(warned_at=timezone.now())


def _warning(classroom: Classroom, language: str) -> str:
    day = timezone.localdate(classroom.erasure_due_at, classroom.zone)
    with translation.override(language):
        text = _(
            "The archived class %(name)s will be erased on %(date)s, with its pupils and all their answers."
        )
        advice = _("To keep it, log in and open the class again.")
        return f"{text % {'name': classroom.name, 'date': formats.date_format(day)}} {advice}"
