"""Choosing a game, and setting it up."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.guests import player_or_new_guest
from classrooms.models.people import User
from games import decks
from games.bots import LEVELS
from games.bots.ladder import OPPONENTS
from games.climbing import options_against, standing_of
from games.engine.country_cards import MAX_COUNTRIES, fitted
from games.forms import ONE_DEVICE, OWN_DECK, NewGameForm
from games.friends.challenges import challenges_of
from games.friends.settings import allowed_in
from games.models import Table
from games.opponents import CAST
from games.registry import REGISTRY, Registration, registered_or_404
from games.tables import listing
from games.tables.opening import SeatPlan, open_table
from learning.country_sets import read_codes, set_choices

_STARTERS = {"drawn": None, "me": 0, "bot": 1}


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {
        "offers": [(game, standing_of(request.user, game)) for game in REGISTRY.values()],
        "allowed": allowed_in(request.user.classroom_id if isinstance(request.user, User) else None),
    }
    if isinstance(request.user, User):
        context["challenges"] = challenges_of(request.user)
        context["open_tables"] = listing.open_tables(request.user)
        context["unfinished_tables"] = listing.unfinished_tables(request.user)[:3]
    return render(request, "games/lobby.html", context)


@require_safe
def ladder(request: HttpRequest, game: str) -> HttpResponse:
    chosen = registered_or_404(game)
    if not (standing := standing_of(request.user, chosen)):
        raise Http404
    rungs = [(CAST[key], chosen.bots.ladder_decks.get(key)) for key in OPPONENTS]
    return render(request, "games/ladder.html", {"game": chosen, "standing": standing, "rungs": rungs})


@require_POST
def quick(request: HttpRequest, game: str) -> HttpResponse:
    """Start at once against one bot: by default, the player's next on the ladder."""
    chosen, player = registered_or_404(game), player_or_new_guest(request)
    unfinished = listing.game_to_resume(player, game) if "resume" in request.GET else None
    return redirect(unfinished or _open_against_a_bot(request.POST, player, chosen))


def _open_against_a_bot(asked: QueryDict, player: User, game: Registration) -> Table:
    guided, codes = asked.get("guided") == "1", read_codes(asked.get("countries", ""))
    standing, level, opponent = standing_of(player, game), asked.get("level", ""), ""
    if not standing and level not in LEVELS:
        level = "easy" if guided else "medium"
    elif standing and level not in (*LEVELS, *OPPONENTS):
        level = OPPONENTS[0] if guided or asked.get("deck") == "pictures" else standing.next.key
    with_pictures = asked.get("deck") == "pictures" or (guided and game.begins_with_pictures and not codes)
    if with_pictures and game.with_pictures:
        options = game.picture_options()
    elif level in OPPONENTS and not codes and asked.get("deck") != "full":
        options, opponent = options_against(level, player, game), level
    elif guided and game.deck and not codes:
        options = game.deck.presets["short"].options()
    else:
        options = game.options_for(codes)
    starter = 0 if guided else None
    return open_table(
        player, game.key, options, [player, level], starter=starter, guided=guided, opponent=opponent
    )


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
    with_friends, one_device = chosen["company"] == "friends", chosen["company"] == ONE_DEVICE
    others: list[SeatPlan] = [None if with_friends else chosen["level"]] * (chosen["seats"] - 1)
    table = open_table(
        player,
        form.game.key,
        chosen["options"],
        [player, *others],
        level=chosen["level"],
        starter=_STARTERS[chosen["starter"]] if others and not one_device else 0,
        teams=with_friends and chosen["teams"],
        one_device=one_device and bool(others),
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
