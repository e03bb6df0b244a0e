"""Choosing a game, and setting it up."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.guests import player_or_new_guest
from classrooms.models.people import User
from games import decks
from games.bots import LEVELS
from games.engine.country_cards import MAX_COUNTRIES, fitted
from games.forms import OWN_DECK, NewGameForm
from games.registry import Registration, registered_or_404
from games.tables import listing
from games.tables.opening import SeatPlan, open_table
from learning.country_sets import read_codes, set_choices

_STARTERS = {"drawn": None, "me": 0, "bot": 1}


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {}
    if isinstance(request.user, User):
        context["open_tables"] = listing.open_tables(request.user)
        context["unfinished_tables"] = listing.unfinished_tables(request.user)[:3]
    return render(request, "games/lobby.html", context)


@require_POST
def quick(request: HttpRequest, game: str) -> HttpResponse:
    """Start at once against one bot."""
    chosen = registered_or_404(game)
    guided, codes = request.POST.get("guided") == "1", read_codes(request.POST.get("countries", ""))
    level = request.POST.get("level", "easy" if guided else "medium")
    short_deck = chosen.deck.presets["short"] if chosen.deck and guided and not codes else None
    options = short_deck.options() if short_deck else chosen.options_for(codes)
    player = player_or_new_guest(request)
    seats: list[SeatPlan] = [player, level if level in LEVELS else "medium"]
    return redirect(open_table(player, game, options, seats, starter=0 if guided else None, guided=guided))


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest, game: str) -> HttpResponse:
    chosen = registered_or_404(game)
    data = request.POST if request.method == "POST" else _first_choices(request, chosen)
    form = chosen.form(chosen, request.user, data)
    # htmx posts each change, to show the expected length.
    if form.is_valid() and request.method == "POST" and "HX-Request" not in request.headers:
        return _open(request, form)
    options = form.cleaned_data.get("options")
    context = {
        "game_name": chosen.name,
        "cover": chosen.cover,
        "form": form,
        "minutes": None if options is None else form.minutes(options),
    }
    return render(request, "games/new.html", context)


def _open(request: HttpRequest, form: NewGameForm) -> HttpResponse:
    chosen, player = form.cleaned_data, player_or_new_guest(request)
    with_friends = chosen["company"] == "friends"
    others: list[SeatPlan] = [None if with_friends else chosen["level"]] * (chosen["seats"] - 1)
    table = open_table(
        player,
        form.game.key,
        chosen["options"],
        [player, *others],
        level=chosen["level"],
        starter=_STARTERS[chosen["starter"]] if others else 0,
        teams=with_friends and chosen["teams"],
    )
    return redirect(table)


def _first_choices(request: HttpRequest, game: Registration) -> dict[str, Any]:
    """The form's defaults, changed by the address: ?countries=NO,SE or ?set=europe, ?company=friends."""
    choices = {name: field.initial for name, field in game.form(game, request.user).fields.items()}
    choices |= {name: request.GET[name] for name in ("company", "deck") if name in request.GET}
    if game.deck and (codes := read_codes(request.GET.get("countries", ""))):
        codes = decks.of_one_collection(codes)
        codes = decks.padded(codes, fitted(game.deck.kinds, codes))
        size = min(len(codes), MAX_COUNTRIES)
        choices |= {"deck": OWN_DECK, "countries": codes, "size": max(size, choices["size"])}
    elif named := set_choices(request.user).get(request.GET.get("set", "")):
        choices |= {"deck": OWN_DECK, "countries": named.codes}
    elif "set" in request.GET:
        messages.warning(request, _("That set is gone. Choose another."))
    return choices
