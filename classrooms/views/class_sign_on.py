"""A teacher's page about pupils who log in through a provider: her group, the class's link, and who waits."""

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST

from classrooms import log
from classrooms.access import for_teachers, taught_classroom, taught_pupil
from classrooms.models.logins import ProviderGroup
from classrooms.models.people import Classroom, User
from classrooms.sign_on import providers, pupils
from classrooms.views.provider_login import TAUGHT_GROUPS
from web.addresses import shareable_address
from web.refusal import Refusal, shown_as_message


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def sign_on(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom, offered = taught_classroom(teacher, classroom_id), providers.for_pupils()
    if not offered:
        raise Http404
    if request.method == "POST":
        with shown_as_message(request):
            (_pick_group if "group" in request.POST else _answer_requests)(request, teacher, classroom)
        return redirect("classrooms:sign_on", classroom.pk)
    waiting = list(classroom.join_requests.order_by("name"))
    unlinked = {issuer: pupils.candidates(classroom, issuer) for issuer in {each.issuer for each in waiting}}
    context = {
        "classroom": classroom,
        "tab": "pupils",
        "requests": [
            (
                each,
                providers.name_of(each.issuer),
                unlinked[each.issuer],
                pupils.likeliest(each.name, unlinked[each.issuer]),
            )
            for each in waiting
        ],
        "providers": [each.name for each in offered],
        "with_groups": next((each for each in offered if each.groups_address), None),
        "group": ProviderGroup.objects.filter(classroom=classroom).first(),
        "taught": request.session.get(TAUGHT_GROUPS),
        "link": shareable_address(request, reverse("classrooms:join", args=[classroom.code])),
        "linked": classroom.pupils.exclude(pupil_identities=None).count(),
    }
    return render(request, "classrooms/sign_on.html", context)


@require_POST
@for_teachers
def unlink(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    pupils.unlink(taught_pupil(teacher, pupil_id), teacher)
    messages.success(request, _("The school login is unlinked. The card still works."))
    return redirect("classrooms:pupil", pupil_id)


@transaction.atomic
def _pick_group(request: HttpRequest, teacher: User, classroom: Classroom) -> None:
    taught, key = request.session.get(TAUGHT_GROUPS, {"groups": []}), request.POST["group"]
    chosen = next((group for group in taught["groups"] if group["key"] == key), None)
    if key and not chosen:
        raise Refusal(_("That is not one of your groups. Fetch them again."))
    ProviderGroup.objects.filter(classroom=classroom).delete()
    if chosen:
        same = ProviderGroup.objects.filter(issuer=taught["issuer"], key=key)
        same.exclude(classroom__archived_at=None).delete()
        try:
            same.create(
                classroom=classroom,
                issuer=taught["issuer"],
                **chosen | {"ends_at": chosen["ends_at"] or None},
            )
        except IntegrityError:
            raise Refusal(
                _("Another class has this group. Ask its teacher to invite you to that class.")
            ) from None
    log.note(log.Deed.PICKED_GROUP, teacher, classroom, detail=chosen["name"] if chosen else "")
    messages.success(request, _("The settings are saved."))


def _answer_requests(request: HttpRequest, teacher: User, classroom: Classroom) -> None:
    """Only those that the page showed have an answer. One that is refused does not hold up the others."""
    by_number, count = {str(pupil.pk): pupil for pupil in classroom.pupils.all()}, 0
    for waiting in classroom.join_requests.order_by("pk"):
        answer = request.POST.get(f"request-{waiting.pk}", "")
        if answer == "no":
            pupils.turn_away(waiting, teacher)
        elif answer == "new" or answer in by_number:
            with shown_as_message(request):
                pupils.let_in(waiting, by_number.get(answer), teacher)
                count += 1
    if count:
        message = ngettext("%(count)d pupil is let in.", "%(count)d pupils are let in.", count)
        messages.success(request, message % {"count": count})
