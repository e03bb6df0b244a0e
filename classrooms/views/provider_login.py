"""The way to a login provider, and back. It starts from a link: the CSP lets no form leave."""

import logging
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.logins import invitations, sessions
from classrooms.logins.tokens import SpentLink
from classrooms.models.logins import Invitation
from classrooms.models.people import Classroom, User
from classrooms.sign_on import exchange, providers, pupils, teachers
from classrooms.sign_on.exchange import Person
from classrooms.views import joining
from classrooms.views.pupil_login import AFTER_EXIT, let_in
from web.refusal import Refusal

logger = logging.getLogger(__name__)

# The groups that the logged-in teacher teaches, as the provider last told them.
TAUGHT_GROUPS = "taught_groups"
_INVITATION = "invitation"

Errand = dict[str, Any]


def remember_invitation(request: HttpRequest, invitation: Invitation) -> None:
    """In the session, so that its token need not travel to the provider and back."""
    if providers.configured():
        request.session[_INVITATION] = invitation.pk


def start(request: HttpRequest) -> HttpResponse:
    """`?invited` spends an invitation, `?link` is for a logged-in teacher, `?pupil=CODE` for pupils."""
    provider, user = providers.with_key(request.GET.get("provider", "")), request.user
    if not provider or ("pupil" in request.GET and not provider.takes_pupils):
        raise Http404
    is_someone_here = isinstance(user, User) and not user.is_guest
    must_ask = is_someone_here or sessions.ASK_AGAIN in request.session
    errand: Errand = {"next": sessions.wanted_page(request)}
    if "pupil" in request.GET:
        errand["class_code"] = request.GET["pupil"].upper()[:20] if request.GET["pupil"].isalnum() else ""
    elif "invited" in request.GET:
        errand["invitation"] = request.session.get(_INVITATION, 0)
    elif "link" in request.GET:
        if not isinstance(user, User) or not user.is_teacher or user.is_demo:
            raise Http404
        is_linked = any(provider.has_issued(each.issuer) for each in user.identities.all())
        if not is_linked and not sessions.is_fresh(request):
            messages.info(
                request, _("Log in once more, so that nobody else can link a login to your account.")
            )
            back = errand["next"] or reverse("classrooms:account")
            return redirect(reverse("classrooms:teacher_login", query={"next": back}))
        errand["teacher"] = user.pk
        must_ask = not is_linked
    try:
        return exchange.begin(request, provider, errand, must_ask=must_ask)
    except Refusal as refusal:
        return _turned_back(request, errand, refusal.message)
    except exchange.FAULTS as fault:
        return _failed(request, provider, errand, fault)


def callback(request: HttpRequest) -> HttpResponse:
    if not providers.configured():
        raise Http404
    begun = exchange.take_begun(request)
    errand = (begun or {}).get("errand", {})
    provider = providers.with_key(errand.get("provider", ""))
    if not provider:
        raise Http404
    if not begun and request.user.is_authenticated:
        # The back button, or a reload on bad wifi.
        return redirect(settings.LOGIN_REDIRECT_URL)
    try:
        person = exchange.finish(request, provider, begun) if begun else None
    except exchange.FAULTS as fault:
        return _failed(request, provider, errand, fault)
    if not person:
        return _failed(request, provider, errand)
    try:
        return _link(request, person, errand) if "teacher" in errand else _log_in(request, person, errand)
    except Refusal as refusal:
        # Or the next try would bring the same person back, unasked.
        request.session[sessions.ASK_AGAIN] = True
        return _turned_back(request, errand, refusal.message)


@require_safe
def leave(request: HttpRequest) -> HttpResponse:
    """After a logout here: on to the provider's own, which sends the browser back to this page."""
    if request.user.is_authenticated:
        return redirect(settings.LOGIN_REDIRECT_URL)
    if address := request.session.pop(sessions.PROVIDER_EXIT, ""):
        response = render(request, "classrooms/logins/leaving.html", {"address": address})
        response["Refresh"] = f"0; url={address}"
        return response
    return redirect(request.session.pop(AFTER_EXIT, settings.LOGIN_REDIRECT_URL))


def _log_in(request: HttpRequest, person: Person, errand: Errand) -> HttpResponse:
    """Who the person is decides, not which button was pressed."""
    wanted, is_invited = errand.get("next", ""), "invitation" in errand
    seems_a_pupil = teachers.is_pupil(person) or (
        "class_code" in errand and not (person.groups and person.groups.is_staff)
    )
    if (
        person.provider.takes_pupils
        and seems_a_pupil
        and not is_invited
        and not teachers.known_teacher(person)
    ):
        linked_to = Classroom.objects.filter(code=errand.get("class_code", ""), archived_at=None).first()
        pupil = pupils.arrive(person, linked_to)
        if not pupil:
            return joining.begin(request, person)
        response = let_in(request, pupil, wanted)
    else:
        invitation = invitations.unused().filter(pk=errand.get("invitation", 0)).first()
        if is_invited and not invitation and not teachers.known_teacher(person):
            raise SpentLink
        sessions.log_in(request, teachers.teacher_for(person, invitation))
        _keep_groups(request, person)
        response = sessions.go_on(request, invitations.first_page(invitation) if invitation else wanted)
    request.session[sessions.PROVIDER_EXIT] = person.exit_address
    return response


def _link(request: HttpRequest, person: Person, errand: Errand) -> HttpResponse:
    teacher = request.user
    if not isinstance(teacher, User) or teacher.pk != errand["teacher"]:
        raise Http404
    if teachers.known_teacher(person) != teacher:
        teachers.link(person, teacher)
        message = _("From now on you can log in with %(provider)s.")
        messages.success(request, message % {"provider": person.provider.name})
    _keep_groups(request, person)
    request.session[sessions.PROVIDER_EXIT] = person.exit_address
    return HttpResponseRedirect(errand["next"] or reverse("classrooms:account"))


def _keep_groups(request: HttpRequest, person: Person) -> None:
    if person.groups:
        groups = [asdict(group) for group in person.groups.as_teacher]
        request.session[TAUGHT_GROUPS] = {"issuer": person.issuer, "groups": groups}


def _failed(
    request: HttpRequest, provider: providers.Provider, errand: Errand, fault: Exception | None = None
) -> HttpResponse:
    if fault:
        # The kind alone: the text may quote a token.
        logger.warning("A login through the OpenID Connect provider failed: %s.", type(fault).__name__)
    message = _("The login through %(provider)s did not go through. Try again.")
    return _turned_back(request, errand, message % {"provider": provider.name})


def _turned_back(request: HttpRequest, errand: Errand, message: str) -> HttpResponse:
    messages.error(request, message)
    if "teacher" in errand:
        return HttpResponseRedirect(errand["next"] or reverse("classrooms:account"))
    if "class_code" in errand:
        code = errand["class_code"]
        return redirect("classrooms:join", code) if code else redirect("classrooms:login")
    # Whoever was invited can then log in with a password, or try again, and still be on the way in.
    invitation = invitations.unused().filter(pk=errand.get("invitation", 0)).first()
    return redirect(invitations.path_of(invitation) if invitation else "classrooms:teacher_login")
