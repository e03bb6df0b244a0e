"""For a teacher who has forgotten the password."""

import logging
from typing import Any

from django import forms
from django.conf import settings
from django.core.mail import send_mail
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters

from classrooms.forms import EmailField, new_password_field
from classrooms.logins import password_reset, sessions, teachers, tokens
from classrooms.management import links
from web.addresses import shareable_address
from web.forms import focus_first_error
from web.limits import Limit, address_of
from web.refusal import Refusal
from web.secret_address import secret_address

logger = logging.getLogger(__name__)

RESET_MAILS = Limit("reset-mails", count=5, seconds=3600)


class EmailForm(forms.Form):
    email = EmailField()


class NewPasswordForm(forms.Form):
    password = new_password_field(_("New password"))


def forgotten(request: HttpRequest) -> HttpResponse:
    form = EmailForm(request.POST or None)
    is_sent = False
    if settings.GEOGO_SENDS_EMAIL and form.is_valid():
        try:
            _send_link(request, form.cleaned_data["email"])
            is_sent = True
        except Refusal as refusal:
            form.add_error("email", refusal.message)
    focus_first_error(form, "email")
    context: dict[str, Any] = {"form": form, "is_sent": is_sent, "sends_email": settings.GEOGO_SENDS_EMAIL}
    # The command names folders on the server, which strangers have no need to know.
    if _is_at_the_server(request):
        context |= {"command": links.command_line("reset_password"), "needed": links.settings_to_repeat()}
    return render(request, "classrooms/logins/forgotten.html", context)


@secret_address
@sensitive_post_parameters()
def new_password(request: HttpRequest, teacher_id: int, token: str) -> HttpResponse:
    teacher = password_reset.teacher_with_link(teacher_id, token)
    form = NewPasswordForm(request.POST or None)
    if form.is_valid():
        teachers.set_password(teacher, form.cleaned_data["password"])
        sessions.log_in(request, teacher)
        return sessions.go_on(request)
    focus_first_error(form, "password")
    return render(request, "classrooms/logins/new_password.html", {"form": form, "teacher": teacher})


def _is_at_the_server(request: HttpRequest) -> bool:
    """A proxy on the same machine has a local address too, but says whom it forwards for."""
    own = ("127.0.0.1", "::1", request.META.get("SERVER_NAME"))
    return address_of(request) in own and "X-Forwarded-For" not in request.headers


def _send_link(request: HttpRequest, email: str) -> None:
    """An unknown address gets the same answer as a known one."""
    RESET_MAILS.spend(tokens.digest("reset-mails", email))
    teacher = teachers.teacher_with_email(email)
    # Whoever has no password is let in, and shut out, by the school's provider alone.
    if not teacher or not teacher.is_active or not teacher.has_usable_password():
        return
    body = _(
        "Open this link within three days to choose a new password for Geogo:\n\n%(link)s\n\n"
        "If you did not ask for this, you need not do anything."
    )
    link = shareable_address(request, password_reset.reset_path(teacher))
    try:
        send_mail(str(_("New password for Geogo")), body % {"link": link}, None, [teacher.username])
    except OSError as error:
        # The kind alone: the text may quote the address.
        logger.error("An e-mail could not be sent: %s.", type(error).__name__)
        raise Refusal(
            str(_("The e-mail could not be sent. Tell whoever runs Geogo at your school."))
        ) from None
