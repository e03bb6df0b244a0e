"""The goat's wardrobe."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classrooms.access import for_players
from classrooms.models.people import User
from learning.rewards.goat import WARDROBE, dress, outfit_and_news
from web.refusal import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def wardrobe(request: HttpRequest, player: User) -> HttpResponse:
    if request.method == "POST":
        put_on = request.POST.get("on", "")
        try:
            dress(player, put_on or request.POST.get("off", ""), is_worn=bool(put_on))
        except Refusal as refusal:
            messages.warning(request, refusal.message)
        return redirect("home:goat")
    outfit, _ = outfit_and_news(player)
    things = [(thing, [thing]) for thing in outfit.owned]
    return render(
        request, "home/goat.html", {"outfit": outfit, "things": things, "to_come": WARDROBE[len(things) :]}
    )
