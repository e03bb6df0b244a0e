"""Flags and map cards in words, for those who cannot see them. Neither names the place itself."""

from collections.abc import Collection, Sequence

from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.datafiles import read_table
from geography.languages import Text
from geography.places import PLACES, Place, by_name, place
from geography.regions import CONTINENTS
from geography.spelling import fold

# "Australia and New Zealand" and "Micronesia" would give their countries away.
_TELLING_REGIONS = ("053", "057")
_AND = Text("og", "og", "and")
_BORDERING = Text(
    "{region}. Grenser til {names}.", "{region}. Grensar til {names}.", "{region}. Borders {names}."
)
_ISLAND = Text("{region}. Et øyland.", "{region}. Eit øyland.", "{region}. An island country.")
_NOTHING_ELSE = Text("Ikke noe mer.", "Ikkje noko meir.", "Nothing else.")
_ONE_COUNTRY = Text("ett land", "eitt land", "one country")
_COUNTRIES = Text("{count} land", "{count} land", "{count} countries")
_MORE = Text("{count} til", "{count} til", "{count} more")
_AROUND = Text("Omtrent {}° {}, {}° {}.", "Om lag {}° {}, {}° {}.", "Around {}° {}, {}° {}.")
_IN = Text("{kind} i {names}.", "{kind} i {names}.", "{kind} in {names}.")
_BY = Text("{kind} ved {names}.", "{kind} ved {names}.", "{kind} by {names}.")
_BORDERS = Text("Grenser til {names}.", "Grensar til {names}.", "Borders {names}.")
_SEA_KINDS = ("ocean", "sea", "gulf", "strait")
_MOST_STATES_NAMED = 4
_DECIMAL_SIGN = Text(",", ",", ".")
_NORTH, _SOUTH = Text("nord", "nord", "north"), Text("sør", "sør", "south")
_EAST, _WEST = Text("øst", "aust", "east"), Text("vest", "vest", "west")


def _listed(words: Sequence[str], language: str) -> str:
    return f" {_AND(language)} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def describe_flag(code: str, language: str) -> str:
    table = read_table("flag_descriptions.toml")
    sentences = []
    for part in table["flags"][code]:
        phrase, *colours = part.split()
        named = [Text.of(table["colours"][colour])(language) for colour in colours]
        sentences.append(Text.of(table["phrases"][phrase])(language).format(_listed(named, language)) + ".")
    return " ".join(sentences)


def describe_flag_exactly(code: str, language: str) -> str:
    """All that is said of Colombia's flag is true of Ecuador's too, until it is said to be all."""
    flags = read_table("flag_descriptions.toml")["flags"]
    own = flags[code]
    is_part_of_another = any(other != own and other[: len(own)] == own for other in flags.values())
    words = describe_flag(code, language)
    return f"{words} {_NOTHING_ELSE(language)}" if is_part_of_another else words


def describe_map_exactly(code: str, language: str, unnamed: Collection[str] = ()) -> str:
    """With its position, which tells one island from the next."""
    if code not in COUNTRIES:
        return describe_map(code, language, unnamed)
    east, north = read_table("countries.json")[code]["capital_position"]
    return f"{describe_map(code, language, unnamed)} {_around(north, east, 0, language)}"


def _around(north: float, east: float, decimals: int, language: str) -> str:
    def degrees(angle: float) -> str:
        return f"{abs(angle):.{decimals}f}".replace(".", _DECIMAL_SIGN(language))

    latitude = degrees(north), (_NORTH if north >= 0 else _SOUTH)(language)
    longitude = degrees(east), (_EAST if east >= 0 else _WEST)(language)
    return _AROUND(language).format(*latitude, *longitude)


def _gives_away(name: Text, described: Place) -> bool:
    """As Niger does the river, or West Virginia does Virginia."""
    pairs = [(fold(one), fold(other)) for one in name.spellings for other in described.name.spellings]
    return any(one in other or other in one or one[:5] == other[:5] for one, other in pairs)


def whereabouts(described: Place, language: str) -> str:
    """By its counties, its states or its continents: the closest that are few and keep the secret."""
    kind = described.kind.name(language)
    for names in (
        [PLACES[code].name for code in described.counties],
        [PLACES[code].name for code in described.states],
        [CONTINENTS[key] for key in described.continents],
    ):
        if 0 < len(names) <= _MOST_STATES_NAMED and not any(_gives_away(name, described) for name in names):
            sentence = _BY if described.kind.key in _SEA_KINDS else _IN
            return sentence(language).format(kind=kind, names=_listed([n(language) for n in names], language))
    return f"{kind}."


def _describe_place(described: Place, language: str, unnamed: Collection[str]) -> str:
    """Always with its position: many towns share a county, and many islands have no neighbour."""
    sentences = [whereabouts(described, language)]
    told = [
        neighbour.name(language)
        for neighbour in by_name(described.neighbours, language)
        if neighbour.code not in unnamed and not _gives_away(neighbour.name, described)
    ]
    if told:
        count = len(described.neighbours) - len(told)
        more = [_MORE(language).format(count=count)] if count else []
        sentences.append(_BORDERS(language).format(names=_listed([*told, *more], language)))
    is_close_up = COLLECTIONS[described.collection].group in ("norway", "regions")
    return " ".join([*sentences, _around(*described.position, int(is_close_up), language)])


def describe_map(code: str, language: str, unnamed: Collection[str] = ()) -> str:
    """Neighbours that must go `unnamed` are only counted."""
    if code not in COUNTRIES:
        return _describe_place(place(code), language, unnamed)
    country = COUNTRIES[code]
    neighbours = by_name(country.neighbours, language)
    names = [neighbour.name(language) for neighbour in neighbours if neighbour.code not in unnamed]
    if count := len(neighbours) - len(names):
        counted = _MORE if names else _ONE_COUNTRY if count == 1 else _COUNTRIES
        names.append(counted(language).format(count=count))
    region = country.region_name(language)
    if country.region in _TELLING_REGIONS:
        region = CONTINENTS[country.continents[0]](language)
    return (_BORDERING if names else _ISLAND)(language).format(region=region, names=_listed(names, language))


def describe_position(code: str, language: str) -> str:
    return _around(*PLACES[code].position, 0, language).removesuffix(".")
