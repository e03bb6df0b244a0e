"""Flags and map cards in words, for those who cannot see them. Neither names the country itself."""

from collections.abc import Collection, Sequence

from geography.countries import COUNTRIES, by_name
from geography.datafiles import read_table
from geography.languages import Text
from geography.regions import CONTINENTS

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
    east, north = read_table("countries.json")[code]["capital_position"]
    latitude = round(abs(north)), (_NORTH if north >= 0 else _SOUTH)(language)
    longitude = round(abs(east)), (_EAST if east >= 0 else _WEST)(language)
    return f"{describe_map(code, language, unnamed)} {_AROUND(language).format(*latitude, *longitude)}"


def describe_map(code: str, language: str, unnamed: Collection[str] = ()) -> str:
    """Neighbours that must go `unnamed` are only counted."""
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
