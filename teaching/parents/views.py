"""A parent's pages: one child's homework and progress to read, and a game to play together."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.guests import player_or_new_guest
from classrooms.logins.parents import child_with_code
from classrooms.models.people import User
from games.climbing import options_for_two
from games.registry import REGISTRY, registered_or_404
from games.tables.opening import open_table
from learning.in_use import collections_in_class
from learning.reports.shape import WHOLE
from teaching.dashboard.parent_sheet import sheet_of
from teaching.dashboard.results import freshness_of, results_of
from teaching.dashboard.subjects import subject_for
from teaching.homework.standings import Status, standings_of
from teaching.parents import remembered
from web.forms import AS_TYPED, focus_first_error
from web.limits import Limit, address_of
from web.refusal import Refusal

# A parents' meeting is thirty phones behind one address.
CODE_TRIES = Limit("parent-codes", count=300, seconds=600)
_DONE_IS_SHOWN = timedelta(days=7)


class CodeForm(forms.Form):
    token = forms.CharField(
        label=_("The code on the parents’ sheet"),
        max_length=40,
        widget=forms.TextInput({**AS_TYPED, "autocapitalize": "characters"}),
    )


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    form, children = CodeForm(request.POST or None), remembered.children_of(request)
    if form.is_valid():
        try:
            CODE_TRIES.spend(address_of(request))
            if found := child_with_code(form.cleaned_data["token"]):
                return remembered.remember(redirect("parents:child", found.pk), [*children, found])
            form.add_error("token", _("This code does not work. Check it, or ask the teacher for a new one."))
        except Refusal as refusal:
            form.add_error("token", refusal.message)
    focus_first_error(form)
    return render(request, "parents/index.html", {"form": form, "children": children})


@require_safe
def child(request: HttpRequest, pupil_id: int) -> HttpResponse:
    pupil = _own_child(request, pupil_id)
    if not pupil or not pupil.classroom:
        return _ask_for_code(request)
    classroom, recently = pupil.classroom, timezone.now() - _DONE_IS_SHOWN
    is_awaited = freshness_of(classroom).is_awaited
    results = next(each for each in results_of(classroom).pupils if each.user == pupil)
    subject = subject_for(
        request.GET.get("collection", ""), results.cells(WHOLE), collections_in_class(classroom)
    )
    homework = [each for each in standings_of(pupil) if not each.done_at or each.done_at > recently]
    homework.sort(key=lambda each: (each.status == Status.DONE, each.status != Status.LATE))
    context = {
        "child": pupil,
        "homework": homework,
        "sheet": None if is_awaited else sheet_of(results, subject),
        "games": [game for game in REGISTRY.values() if game.deck],
    }
    with timezone.override(classroom.time_zone):
        return render(request, "parents/child.html", context)


@require_POST
def play_together(request: HttpRequest, pupil_id: int) -> HttpResponse:
    """Two at one screen, as whoever is logged in here or as a guest. The code never acts as the child."""
    pupil = _own_child(request, pupil_id)
    if not pupil:
        return _ask_for_code(request)
    game = registered_or_404(request.POST.get("game", ""))
    if not game.deck:
        raise Http404
    options, player = options_for_two(pupil, game), player_or_new_guest(request)
    table = open_table(
        player, game.key, options, [player, "easy"], starter=0, one_device=True, is_at_home=True
    )
    return redirect(table)


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    return remembered.remember(redirect("parents:index"), [])


def _own_child(request: HttpRequest, pupil_id: int) -> User | None:
    return next((each for each in remembered.children_of(request) if each.pk == pupil_id), None)


def _ask_for_code(request: HttpRequest) -> HttpResponse:
    if remembered.has_had_codes(request):
        messages.warning(request, _("This code does not work. Check it, or ask the teacher for a new one."))
    return redirect("parents:index")
