"""The goat takes a step for each round or game that is finished, however it went."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from classrooms.models.people import User
from learning.models import Goat
from web.refusal import Refusal


@dataclass(frozen=True)
class Thing:
    """Its key is its id in art/wardrobe.svg."""

    key: str
    slot: str
    steps: int
    name: StrOrPromise


WARDROBE = (
    Thing("scarf", "neck", 1, pgettext_lazy("goat", "Scarf")),
    Thing("cap", "head", 3, pgettext_lazy("goat", "Cap")),
    Thing("boots", "feet", 6, pgettext_lazy("goat", "Wellies")),
    Thing("rucksack", "back", 10, pgettext_lazy("goat", "Rucksack")),
    Thing("glasses", "face", 15, pgettext_lazy("goat", "Glasses")),
    Thing("bell", "neck", 22, pgettext_lazy("goat", "Bell")),
    Thing("woolly-hat", "head", 30, pgettext_lazy("goat", "Woolly hat")),
    Thing("skis", "feet", 40, pgettext_lazy("goat", "Skis")),
    Thing("cape", "back", 52, pgettext_lazy("goat", "Cape")),
    Thing("sunglasses", "face", 66, pgettext_lazy("goat", "Sunglasses")),
    Thing("bow-tie", "neck", 82, pgettext_lazy("goat", "Bow tie")),
    Thing("sun-hat", "head", 100, pgettext_lazy("goat", "Explorer’s hat")),
    Thing("balloon", "back", 125, pgettext_lazy("goat", "Balloon")),
    Thing("skateboard", "feet", 155, pgettext_lazy("goat", "Skateboard")),
    Thing("crown", "head", 190, pgettext_lazy("goat", "Crown")),
)
# In the order in which they are drawn.
_SLOTS = ("feet", "back", "neck", "face", "head")


@dataclass(frozen=True)
class Outfit:
    steps: int
    chosen: Mapping[str, str] = field(default_factory=dict)

    @property
    def owned(self) -> list[Thing]:
        return [thing for thing in WARDROBE if thing.steps <= self.steps]

    @property
    def worn(self) -> list[Thing]:
        on = {
            thing.slot: thing for thing in self.owned if self.chosen.get(thing.slot, thing.key) == thing.key
        }
        return [on[slot] for slot in _SLOTS if slot in on]

    @property
    def coming(self) -> Thing | None:
        return next((thing for thing in WARDROBE if thing.steps > self.steps), None)

    @property
    def steps_left(self) -> int:
        return self.coming.steps - self.steps if self.coming else 0

    @property
    def percent(self) -> int:
        """Of the way from the last thing to the next."""
        since = self.steps - max((thing.steps for thing in self.owned), default=0)
        return round(100 * since / (since + self.steps_left)) if self.coming else 100


def outfit_of(user: User) -> Outfit:
    return Outfit(_steps_of(user), _goat_of(user).chosen)


def outfit_and_news(user: User) -> tuple[Outfit, Thing | None]:
    """With the newest thing, the first time that it is shown."""
    goat, steps = _goat_of(user), _steps_of(user)
    new = [thing for thing in Outfit(steps).owned if thing.steps > goat.celebrated]
    if new:
        # A new thing is put on, so that it is seen.
        goat.chosen.pop(new[-1].slot, None)
        _store(user, celebrated=new[-1].steps, chosen=goat.chosen)
    return Outfit(steps, goat.chosen), new[-1] if new else None


def dress(user: User, key: str, *, is_worn: bool) -> None:
    outfit = outfit_of(user)
    thing = next((thing for thing in outfit.owned if thing.key == key), None)
    if not thing:
        raise Refusal(_("Your goat does not have that yet."))
    _store(user, chosen={**outfit.chosen, thing.slot: key if is_worn else ""})


def _steps_of(user: User) -> int:
    return user.attempts.filter(is_effort=True).exclude(finished_at=None).count()


def _goat_of(user: User) -> Goat:
    return Goat.objects.filter(user=user).first() or Goat(user=user)


def _store(user: User, **values: object) -> None:
    Goat.objects.bulk_create(
        [Goat(user=user, **values)], update_conflicts=True, unique_fields=["user"], update_fields=list(values)
    )
