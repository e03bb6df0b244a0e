"""Choosing a game, and setting it up."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.guests import player_or_new_guest
from classrooms.models.people import User
from games import decks
from games.bots import LEVELS
from games.engine import GAMES
from games.engine.country_cards import MAX_COUNTRIES
from games.forms import OWN_DECK, NewGameForm, form_class
from games.presets import PRESETS
from games.tables import listing
from games.tables.opening import SeatPlan, open_table
from games.wording import GAME_NAMES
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
    _check_exists(game)
    guided, codes = request.POST.get("guided") == "1", read_codes(request.POST.get("countries", ""))
    level = request.POST.get("level", "easy" if guided else "medium")
    short = guided and not codes and game in PRESETS
    options = PRESETS[game]["short"].options() if short else decks.options_for(game, codes)
    player = player_or_new_guest(request)
    seats: list[SeatPlan] = [player, level if level in LEVELS else "medium"]
    return redirect(open_table(player, game, options, seats, starter=0 if guided else None, guided=guided))


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest, game: str) -> HttpResponse:
    _check_exists(game)
    data = request.POST if request.method == "POST" else _first_choices(request, game)
    form = form_class(game)(game, request.user, data)
    # htmx posts each change, to show the expected length.
    if form.is_valid() and request.method == "POST" and "HX-Request" not in request.headers:
        return _open(request, form)
    options = form.cleaned_data.get("options")
    context = {
        "game": game,
        "game_name": GAME_NAMES[game],
        "cover": f"art/cover-{game}.svg",
        "form": form,
        "minutes": form.minutes(options) if options else None,
    }
    return render(request, "games/new.html", context)


def _open(request: HttpRequest, form: NewGameForm) -> HttpResponse:
    chosen, player = form.cleaned_data, player_or_new_guest(request)
    with_friends = chosen["company"] == "friends"
    others: list[SeatPlan] = [None if with_friends else chosen["level"]] * (chosen["seats"] - 1)
    table = open_table(
        player,
        form.game,
        chosen["options"],
        [player, *others],
        level=chosen["level"],
        starter=_STARTERS[chosen["starter"]] if others else 0,
        teams=with_friends and chosen["teams"],
    )
    return redirect(table)


def _first_choices(request: HttpRequest, game: str) -> dict[str, Any]:
    """The form's defaults, changed by the address: ?countries=NO,SE or ?set=europe, ?company=friends."""
    choices = {name: field.initial for name, field in form_class(game)(game, request.user).fields.items()}
    choices |= {name: request.GET[name] for name in ("company", "deck") if name in request.GET}
    if game in PRESETS and (codes := read_codes(request.GET.get("countries", ""))):
        codes = decks.padded(codes, decks.DEFAULT_KINDS[game])
        size = min(len(codes), MAX_COUNTRIES)
        choices |= {"deck": OWN_DECK, "countries": codes, "size": max(size, choices["size"])}
    elif named := set_choices(request.user).get(request.GET.get("set", "")):
        choices |= {"deck": OWN_DECK, "countries": named.codes}
    elif "set" in request.GET:
        messages.warning(request, _("That set of countries is gone. Choose another."))
    return choices


def _check_exists(game: str) -> None:
    if game not in GAMES:
        raise Http404
