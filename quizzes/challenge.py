"""How hard a pupil's daily practice is. It moves after each round, to stay near 75% right."""

from dataclasses import dataclass

AIM = 0.75


@dataclass(frozen=True, slots=True)
class Challenge:
    length: int
    new_places: int
    new_facts: int
    # The most facts in one round that were missed lately. With more waiting, less that is new comes.
    most_slips: int
    # Added to a fact's right answers in a row, when its form is chosen.
    lead: int
    options: int
    # Questions take two facts, such as from the flag to the capital, and a place is shown only once.
    is_stretching: bool = False

    @property
    def is_gentle(self) -> bool:
        """What sits best comes before what is most overdue."""
        return self.lead < 0


CHALLENGES = (
    Challenge(length=16, new_places=3, new_facts=3, most_slips=4, lead=-9, options=3),
    Challenge(length=16, new_places=3, new_facts=3, most_slips=7, lead=-9, options=3),
    Challenge(length=16, new_places=5, new_facts=3, most_slips=16, lead=0, options=3),
    Challenge(length=16, new_places=5, new_facts=3, most_slips=16, lead=0, options=4),
    Challenge(length=18, new_places=5, new_facts=4, most_slips=18, lead=1, options=6),
    Challenge(length=20, new_places=8, new_facts=8, most_slips=20, lead=2, options=6),
    Challenge(length=20, new_places=10, new_facts=10, most_slips=20, lead=2, options=6, is_stretching=True),
    Challenge(length=20, new_places=15, new_facts=15, most_slips=20, lead=2, options=6, is_stretching=True),
)
FIRST_LEVEL = 2
# One round is few answers, so a share this near the aim changes nothing.
_NEAR_ENOUGH = 0.06
_FAR_OFF = 0.2


def next_level(level: int, share_right: float) -> int:
    off = share_right - AIM
    steps = 0 if abs(off) <= _NEAR_ENOUGH else 1 if abs(off) < _FAR_OFF else 2
    return min(max(level + (steps if off > 0 else -steps), 0), len(CHALLENGES) - 1)
