"""Asks before a guest's work is lost, and whether it was the work of a pupil who logs in."""

from datetime import datetime, time

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.access import for_players, for_pupils
from classrooms.logins import guest_offer, guest_work, sessions
from classrooms.models.people import User


@require_safe
@for_players
def confirm_logout(request: HttpRequest, player: User) -> HttpResponse:
    if not (player.is_guest and (work := guest_work.work_of(player))):
        return redirect("home:index")
    return render(request, "classrooms/logins/guest_logout.html", {"work": work, "today": player.today()})


@for_pupils
def keep(request: HttpRequest, pupil: User) -> HttpResponse:
    guest = guest_offer.offered_guest(request, pupil)
    if not guest:
        return sessions.go_on(request)
    work = guest_work.work_of(guest, pupil)
    # Someone else may have used the same guest on other days.
    last_day = datetime.combine(timezone.localdate(work.last_at, pupil.zone), time(), pupil.zone)
    # Named by its day, so that a second tap does not take the day before.
    only_latest = last_day.date().isoformat()
    choice = request.POST.get("keep")
    if not choice:
        earlier, latest = work.split_at(last_day)
        context = {
            "guest": guest,
            "earlier": earlier,
            "latest": latest,
            "only_latest": only_latest,
            "today": pupil.today(),
        }
        with timezone.override(pupil.zone):
            return render(request, "classrooms/logins/keep.html", context)
    guest_offer.note_answer(request, pupil)
    if choice == "nothing":
        undo = format_html(
            '<a href="{}">{}</a>', reverse("classrooms:keep_guest_work"), _("It was me after all")
        )
        messages.info(request, format_html("{} {}", _("The guest’s answers were not added to yours."), undo))
    elif choice in ("all", only_latest) and guest_work.hand_over(
        guest, pupil, None if choice == "all" else last_day
    ):
        messages.success(request, _("What you did as a guest is now yours."))
    return sessions.go_on(request)
