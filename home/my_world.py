"""The home page of a pupil or a guest."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classrooms.access import for_players
from classrooms.logins import guest_offer
from classrooms.models.people import User
from games.experience import games_played
from home.my_map import my_map
from home.passport import open_passport
from home.to_do import to_do_for
from learning.progress import LEVEL_NAMES, current_progress
from learning.rewards.goat import outfit_and_news
from learning.rewards.journey import position_of
from learning.stamps import GOLD, REGION_PLACES
from quizzes.models.rounds import Round
from quizzes.mystery.guessing import is_over, mystery_of
from quizzes.practice import start_practice
from quizzes.rounds import begun_rounds, is_outdated

_STAMPS_IN_VIEW = 4


def my_world(request: HttpRequest, player: User) -> HttpResponse:
    progress = current_progress(player)
    stamps = open_passport(player, progress)
    earned = [stamp for stamp in stamps if stamp.step]
    next_stamp = next((stamp for stamp in stamps if stamp.step < GOLD), None)
    collection = sorted((stamp for stamp in stamps if stamp is not next_stamp), key=lambda stamp: -stamp.step)
    in_view = max(_STAMPS_IN_VIEW, sum(bool(stamp.step) for stamp in collection))
    outfit, new_thing = outfit_and_news(player)
    context = {
        "first_name": player.name.split()[0] if player.is_pupil else player.name,
        "outfit": outfit,
        "new_thing": new_thing,
        "journey": position_of(player.classroom_id) if player.classroom_id else None,
        "is_mystery_over": is_over(mystery_of(player)),
        "practised_today": _has_practised_today(player),
        "is_mid_practice": _is_mid_practice(player),
        "to_do": to_do_for(player),
        "map": my_map(progress, request.GET.get("map", "")),
        "legend": [str(name) for name in LEVEL_NAMES.values()],
        "stamps": stamps,
        "earned": earned,
        "new_stamps": [stamp for stamp in earned if stamp.is_new],
        "next_stamp": next_stamp,
        "shown_stamps": collection[:in_view],
        "other_stamps": collection[in_view:],
        "has_guest_offer": player.is_pupil and guest_offer.is_unanswered(request, player),
        "played": games_played(player),
    }
    return render(request, "home/my_world.html", context)


@require_POST
@for_players
def practise_region(request: HttpRequest, player: User, region: str) -> HttpResponse:
    if region not in REGION_PLACES:
        raise Http404
    return redirect(start_practice(player, REGION_PLACES[region]))


def _is_mid_practice(player: User) -> bool:
    begun = begun_rounds(player).filter(kind=Round.Kind.PRACTICE, assignment=None).defer("run")
    return any(not round_.countries and not is_outdated(round_) for round_ in begun)


def _has_practised_today(player: User) -> bool:
    finished = player.rounds.filter(kind=Round.Kind.PRACTICE, assignment=None, finished_at__isnull=False)
    latest = finished.order_by("-finished_at").values_list("finished_at", flat=True).first()
    return latest is not None and latest.astimezone(player.zone).date() == player.today()
