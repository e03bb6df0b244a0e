"""Where a child waits whom a provider knows, and we do not yet. A card, or the teacher, says who it is."""

import time
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from classrooms.logins import sessions
from classrooms.logins.pupils import classroom_with_code, pupil_with_secret
from classrooms.models.logins import JoinRequest
from classrooms.models.people import User
from classrooms.sign_on import pupils
from classrooms.sign_on.exchange import Person
from classrooms.views.pupil_login import PupilLoginForm, let_in, log_out_everywhere
from web.forms import focus_first_error
from web.refusal import Refusal

# A shared computer that is left on this page must not become the child's an hour later.
WAIT_MINUTES = 15


def begin(request: HttpRequest, person: Person) -> HttpResponse:
    if isinstance(request.user, User) and not request.user.is_guest:
        sessions.log_out(request)
    request.session.cycle_key()
    request.session[sessions.ASK_AGAIN] = True
    request.session[sessions.JOINING] = {
        "identity": person.identity,
        "name": person.name,
        "exit": person.exit_address,
        "until": time.time() + WAIT_MINUTES * 60,
    }
    return redirect("classrooms:joining")


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def joining(request: HttpRequest) -> HttpResponse:
    child = request.session.get(sessions.JOINING, {})
    is_current = time.time() < child.get("until", 0)
    waiting = JoinRequest.objects.filter(**child["identity"]).first() if is_current else None
    if "HX-Request" in request.headers:
        return HttpResponse(status=204) if waiting else HttpResponseClientRefresh()
    if not is_current:
        if request.session.pop(sessions.JOINING, None):
            messages.info(request, _("That took a while. Log in once more."))
        return redirect("home:index" if request.user.is_authenticated else "classrooms:login")
    if "leave" in request.POST:
        return log_out_everywhere(request, child["exit"])
    pupil = pupils.known_pupil(**child["identity"])
    if pupil and not waiting and pupils.can_log_in(pupil):
        return _enter(request, child, pupil)
    return _wait(request, child, waiting) if waiting else _choose_class(request, child, pupil)


def _choose_class(request: HttpRequest, child: dict[str, Any], earlier: User | None) -> HttpResponse:
    form = _form_with(request, "code")
    if form.is_valid():
        pupils.ask_to_join(form.cleaned_data["code"], name=child["name"], **child["identity"])
        return redirect("classrooms:joining")
    focus_first_error(form, "code")
    context = {"name": child["name"], "form": form, "is_turned_away": child.get("has_waited")}
    context["former_class"] = earlier and earlier.last_classroom
    return render(request, "classrooms/logins/joining.html", context)


def _wait(request: HttpRequest, child: dict[str, Any], waiting: JoinRequest) -> HttpResponse:
    request.session[sessions.JOINING] = child | {"has_waited": True}
    if "another_class" in request.POST:
        waiting.delete()
        request.session[sessions.JOINING] = child | {"has_waited": False}
        return redirect("classrooms:joining")
    if "is_new" in request.POST and waiting.is_in_group:
        return _enter(request, child, pupils.let_in(waiting, None, None))
    form = _form_with(request, "name", "secret")
    if form.is_valid():
        try:
            classroom = classroom_with_code(waiting.classroom.code)
            owner = pupil_with_secret(classroom, **form.cleaned_data)
            # A classmate's card, once glimpsed, must not become one's own for good.
            if not pupils.shares_a_name(child["name"], owner.name):
                raise Refusal(_("That card has another name than yours. Ask your teacher to let you in."))
            return _enter(request, child, pupils.let_in(waiting, owner, None))
        except Refusal as refusal:
            form.add_error("secret", refusal.message)
    focus_first_error(form)
    has_cards = bool(pupils.candidates(waiting.classroom, waiting.issuer))
    context = {"name": child["name"], "form": form, "waiting": waiting, "has_cards": has_cards}
    return render(request, "classrooms/logins/joining.html", context)


def _form_with(request: HttpRequest, *names: str) -> PupilLoginForm:
    form = PupilLoginForm(request.POST if names[-1] in request.POST else None)
    form.fields = {name: form.fields[name] for name in names}
    return form


def _enter(request: HttpRequest, child: dict[str, Any], pupil: User) -> HttpResponse:
    response = let_in(request, pupil)
    request.session[sessions.PROVIDER_EXIT] = child["exit"]
    return response
