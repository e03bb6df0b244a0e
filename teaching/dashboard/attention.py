"""Who a teacher should look in on, and what the class should practise."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from geography.places import PLACES
from learning.mastery import Fact, facts_of
from learning.reports.compute import weakest_first
from learning.reports.confusions import Confusion
from learning.reports.shape import WHOLE, Cell, Total
from learning.wording import capital_name, country_name
from teaching.dashboard.results import PupilResults

HELP_BELOW_SHARE = 0.6
HELP_FROM_ANSWERS = 10
PRACTISED_TOGETHER = 6
AWAY_AFTER = timedelta(days=7)


@dataclass(frozen=True)
class Attention:
    """Each pupil is in at most one list."""

    struggling: list[PupilResults]
    away: list[PupilResults]
    not_started: list[PupilResults]
    not_logged_in: list[PupilResults]

    def __bool__(self) -> bool:
        return any((self.struggling, self.away, self.not_started, self.not_logged_in))


def attention_for(pupils: list[PupilResults]) -> Attention:
    attention = Attention([], [], [], [])
    for pupil in pupils:
        if not pupil.last_active:
            (attention.not_started if pupil.user.last_seen_at else attention.not_logged_in).append(pupil)
        elif pupil.stored["recent_answers"] >= HELP_FROM_ANSWERS and _recent_share(pupil) < HELP_BELOW_SHARE:
            attention.struggling.append(pupil)
        elif timezone.now() - pupil.last_active >= AWAY_AFTER:
            attention.away.append(pupil)
    attention.struggling.sort(key=_recent_share)
    attention.away.sort(key=lambda pupil: pupil.stored["last_active"] or "")
    return attention


@dataclass(frozen=True)
class HardFact:
    code: str
    facet: str
    result: Cell | Total

    @property
    def title(self) -> str:
        names = {"country": country_name(self.code)}
        if self.facet == "capital":
            names["capital"] = capital_name(self.code)
            if PLACES[self.code].kind.has_seat:
                return gettext("%(capital)s, the seat of %(country)s") % names
            return gettext("%(capital)s, the capital of %(country)s") % names
        if self.facet == "flag":
            return gettext("The flag of %(country)s") % names
        return gettext("%(country)s on the map") % names


def hardest_facts(facts: Mapping[Fact, Cell] | Mapping[Fact, Total], count: int) -> list[HardFact]:
    """Only those with a mistake that has not been put right."""
    return [HardFact(*fact, facts[fact]) for fact in weakest_first(facts)[:count] if facts[fact].missed]


def missed_countries(results: Mapping[str, Cell] | Mapping[str, Total], count: int) -> list[str]:
    return [code for code in weakest_first(results)[:count] if results[code].missed]


def missed_facts(facts: Mapping[Fact, Cell] | Mapping[Fact, Total], codes: Iterable[str]) -> list[Fact]:
    """What homework on these countries asks. A few pupils' slip on a flag does not join what many miss."""
    chosen = []
    for code in codes:
        missed_by = {fact: facts[fact].missed for fact in facts_of([code]) if fact in facts}
        chosen += [
            fact for fact, count in missed_by.items() if count and 2 * count >= max(missed_by.values())
        ]
    return chosen


def with_facts(
    confusions: Iterable[Confusion], facts: Mapping[Fact, Cell] | Mapping[Fact, Total]
) -> list[tuple[Confusion, list[Fact]]]:
    """A pair that is mixed up in several ways is practised in each of them, both countries alike."""
    paired = []
    for confusion in confusions:
        missed = missed_facts(facts, confusion.countries) if confusion.facet == WHOLE else []
        paired.append((confusion, facts_of(confusion.countries, {facet for _code, facet in missed})))
    return paired


@dataclass(frozen=True)
class Practice:
    codes: list[str]
    facts: list[Fact]
    right: int
    answers: int


def next_to_practise(
    results: Mapping[str, Cell] | Mapping[str, Total], facts: Mapping[Fact, Cell] | Mapping[Fact, Total]
) -> Practice | None:
    codes = missed_countries(results, PRACTISED_TOGETHER)
    chosen = [results[code] for code in codes]
    right, answers = sum(each.right for each in chosen), sum(each.answers for each in chosen)
    return Practice(codes, missed_facts(facts, codes), right, answers) if codes else None


def _recent_share(pupil: PupilResults) -> float:
    return pupil.stored["recent_right"] / pupil.stored["recent_answers"]
