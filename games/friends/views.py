from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from classrooms.access import for_players, for_pupils, for_teachers, taught_classroom
from classrooms.models.people import User
from games.friends import challenges
from games.friends.settings import FriendSettingsForm, require
from games.models import FriendSettings, Table
from games.registry import REGISTRY
from games.tables import names
from web.forms import number_in
from web.limits import Limit
from web.refusal import Refusal

NEW_NAMES = Limit("guest-names", count=30, seconds=60)


@require_http_methods(["GET", "HEAD", "POST"])
@for_pupils
def challenge(request: HttpRequest, pupil: User, key: str) -> HttpResponse:
    table = get_object_or_404(Table, key=key, players__user=pupil)
    require(pupil.classroom_id, "challenges")
    if not challenges.can_be_sent(table, pupil):
        raise Http404
    classmates = User.objects.filter(classroom=pupil.classroom_id).exclude(pk=pupil.pk).order_by("name")
    if request.method == "POST":
        receiver = classmates.filter(pk=number_in(request.POST, "classmate") or 0).first()
        try:
            if not receiver:
                raise Refusal(_("Choose a classmate."))
            challenges.send(table, pupil, receiver)
        except Refusal as refusal:
            messages.warning(request, refusal.message)
        else:
            messages.success(request, _("%(name)s has got your challenge.") % {"name": receiver.short_name})
            return redirect("games:lobby")
    context = {
        "game": REGISTRY[table.game],
        "classmates": classmates.exclude(challenges_received__table=table),
    }
    return render(request, "games/challenge.html", context)


@require_POST
@for_pupils
def answer_challenge(request: HttpRequest, pupil: User, challenge_id: int) -> HttpResponse:
    if "decline" not in request.POST:
        return redirect(challenges.accept(challenge_id, pupil))
    challenges.decline(challenge_id, pupil)
    messages.success(request, _("The challenge is put away. Your classmate is not told."))
    return redirect("games:lobby")


@require_POST
@for_players
def new_name(request: HttpRequest, guest: User) -> HttpResponse:
    if not guest.is_guest:
        raise Http404
    NEW_NAMES.spend(guest.pk)
    names.reroll(guest)
    table = Table.objects.filter(pk=number_in(request.POST, "table") or 0, players__user=guest).first()
    return redirect(table or "games:lobby")


@require_POST
@for_teachers
def friend_settings(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom, form = taught_classroom(teacher, classroom_id), FriendSettingsForm(request.POST)
    if form.is_valid():
        FriendSettings.objects.update_or_create(classroom=classroom, defaults=form.cleaned_data)
        messages.success(request, _("The choices for games with friends are saved."))
    return redirect("classrooms:settings", classroom.pk)
