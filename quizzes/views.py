from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from classrooms.access import for_players
from classrooms.guests import player_or_new_guest
from classrooms.models.people import User
from learning.progress import progress_towards
from learning.rewards.gains import gains_from
from quizzes.choosing import SKILL_QUIZZES, ChooseForm
from quizzes.feed import round_frame
from quizzes.filling.pages import when_filled, while_filling
from quizzes.filling.starting import start_filling, start_on_the_missed
from quizzes.going_on import ways_to_go_on
from quizzes.models.rounds import Round
from quizzes.practice import start_practice
from quizzes.preferences import choose_text_only, wants_text_only
from quizzes.rounds import begun_rounds, start_on_mistakes, start_round
from quizzes.summary import summarise
from web.addresses import own_path

_UNFINISHED_SHOWN = 3


@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    form = ChooseForm(request.user, request.GET, request.POST if request.method == "POST" else None)
    if "study" in request.POST and form.has_a_set():
        return redirect(reverse("atlas:study", query=form.set_as_query()))
    if (way := request.POST.get("fill")) and form.has_a_set():
        player = player_or_new_guest(request)
        return redirect(start_filling(player, form.countries(), way, clock="clock" in request.POST))
    if form.is_valid():
        return redirect(start_round(player_or_new_guest(request), form.countries(), **form.round_options()))
    context = {"form": form, "ready_made": form.ready_made, "skills": SKILL_QUIZZES}
    if isinstance(user := request.user, User):
        begun = ways_to_go_on(begun_rounds(user))
        context |= {
            "text_only": wants_text_only(user),
            "unfinished": begun[:_UNFINISHED_SHOWN],
            "more_unfinished": begun[_UNFINISHED_SHOWN:],
        }
    return render(request, "quizzes/choose.html", context)


@require_POST
def practice(request: HttpRequest) -> HttpResponse:
    return redirect(start_practice(player_or_new_guest(request)))


@require_POST
def text_only(request: HttpRequest) -> HttpResponse:
    choose_text_only(player_or_new_guest(request), request.POST.get("text_only") == "on")
    return redirect(own_path(request.POST.get("next", "")) or "quizzes:choose")


@never_cache
@require_safe
@for_players
def play(request: HttpRequest, user: User, key: str) -> HttpResponse:
    """The questions, and at the same address the summary, so that Back never leads to an old question."""
    round_ = get_object_or_404(Round, key=key, user=user)
    if round_.finished_at:
        return _summary(request, user, round_)
    if round_.kind == Round.Kind.FILL:
        return render(request, "quizzes/fill.html", while_filling(round_))
    context = {"round": round_, "frame": round_frame(round_), "text_only": wants_text_only(user)}
    return render(request, "quizzes/round.html", context)


@require_POST
@for_players
def mistakes(request: HttpRequest, user: User, key: str) -> HttpResponse:
    last = get_object_or_404(Round, key=key, user=user)
    return redirect((start_on_the_missed if last.kind == Round.Kind.FILL else start_on_mistakes)(last))


@require_POST
@for_players
def again(request: HttpRequest, user: User, key: str) -> HttpResponse:
    last = get_object_or_404(Round.objects.exclude(kind=Round.Kind.MISTAKES), key=key, user=user)
    if last.kind == Round.Kind.PRACTICE:
        return redirect(start_practice(user, last.countries, **last.options, assignment=last.assignment))
    if last.kind == Round.Kind.FILL:
        return redirect(start_filling(user, last.countries, last.options["way"], clock=last.options["clock"]))
    return redirect(start_round(user, last.countries, **last.options))


def _summary(request: HttpRequest, user: User, round_: Round) -> HttpResponse:
    summary = summarise(round_)
    context = {
        "round": round_,
        "summary": summary,
        "goal": progress_towards(round_.assignment_id, user),
        "gains": gains_from(user, round_.source, summary.codes),
    }
    if round_.kind == Round.Kind.FILL:
        return render(request, "quizzes/filled.html", context | when_filled(round_, summary))
    return render(request, "quizzes/summary.html", context)
