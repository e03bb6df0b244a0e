"""Checks of a game's seats and options, which may come from any JSON."""

from games.engine.country_cards import KINDS, MAX_COUNTRIES, fitted, kinds_of
from games.engine.errors import RefusedSetup
from games.engine.interface import Options
from geography.places import PLACES

_MIN_COUNTRIES = 2
_LONGEST_CODE_SHOWN = 20


def check_seats(players: int, seats: range) -> None:
    if players not in seats:
        raise RefusedSetup("seat_count", least=seats[0], most=seats[-1])


def read_switch(options: Options, name: str) -> bool:
    value = options.get(name, False)
    if not isinstance(value, bool):
        raise RefusedSetup("bad_option", option=name)
    return value


def read_countries(options: Options) -> tuple[str, ...]:
    countries = _read_words(options, "countries", default=None)
    if not _MIN_COUNTRIES <= len(countries) <= MAX_COUNTRIES:
        raise RefusedSetup("country_count", least=_MIN_COUNTRIES, most=MAX_COUNTRIES)
    for code in countries:
        if code not in PLACES:
            raise RefusedSetup("unknown_country", country=code[:_LONGEST_CODE_SHOWN])
        if countries.count(code) > 1:
            raise RefusedSetup("repeated_country", country=code)
        if PLACES[code].collection != PLACES[countries[0]].collection:
            raise RefusedSetup("mixed_collections")
    return countries


def read_kinds(
    options: Options, default: tuple[str, ...], countries: tuple[str, ...] = ()
) -> tuple[str, ...]:
    kinds = _read_words(options, "kinds", default if "kinds" in options else fitted(default, countries))
    if len(set(kinds).intersection(KINDS)) != len(kinds):
        raise RefusedSetup("bad_option", option="kinds")
    for code in countries:
        if lacking := [kind for kind in kinds if kind not in kinds_of(code)]:
            raise RefusedSetup("no_such_kind", country=code, kind=lacking[0])
    return kinds


def _read_words(options: Options, name: str, default: tuple[str, ...] | None) -> tuple[str, ...]:
    words = options.get(name, default)
    if not isinstance(words, list | tuple) or not all(isinstance(word, str) for word in words):
        raise RefusedSetup("bad_option", option=name)
    return tuple(words)
