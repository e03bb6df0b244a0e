"""The order in which daily practice brings new places: from home and outwards, the best known first."""

from geography.collections import COLLECTIONS
from geography.places import PLACES
from geography.sets import SETS

_START = ("nordic", "continents", "regions-NO", "geogo")
_CONTINENTS = ("europe", "south-america", "asia", "north-america", "africa", "oceania")
# Other countries' regions are practised only once the pupil or the class has taken them up.
_REST = [key for key, each in COLLECTIONS.items() if key in SETS and each.group != "regions"]

_STAGES = [
    *(SETS[key].codes for key in _START if key in SETS),
    *(SETS[key].first_step for key in (_CONTINENTS[0], *_REST, *_CONTINENTS[1:])),
    *(SETS[key].codes for key in (*_CONTINENTS, *_REST)),
]
_STAGE = {code: stage for stage, codes in reversed(list(enumerate(_STAGES))) for code in codes}

JOURNEY = tuple(code for code in PLACES if code in _STAGE)


_FAME = {code: rank for rank, code in enumerate(PLACES)}


def place_in_line(code: str) -> tuple[int, int]:
    return _STAGE.get(code, len(_STAGES)), _FAME[code]
