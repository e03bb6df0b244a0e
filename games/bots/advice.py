"""A bot's answer, with the reason that a hint shows."""

from collections.abc import Mapping
from typing import NamedTuple

from games.engine.marking import gettext_noop

# No reason names a card, since a card's name would tell a player its country.
REASONS = {
    "fits_stack": gettext_noop("This card belongs on that stack."),
    "begin_with_answer": gettext_noop("Begin a stack with the purple answer card: it doubles the points."),
    "begin_stack": gettext_noop("Begin a stack: you hold {count} cards that belong together."),
    "rival_collects": gettext_noop("Someone else collects these cards, so your stack could never be full."),
    "least_useful": gettext_noop("This is the card that you need least."),
    "discard_fits": gettext_noop("The top discard goes with cards that you have."),
    "discard_promising": gettext_noop("The top discard is worth more to you than an unknown card."),
    "try_the_deck": gettext_noop("A new card from the draw pile is a better bet than the top discard."),
    "nothing_fits": gettext_noop("None of your cards belongs on one of your stacks."),
    "grow_flock": gettext_noop("These goats make your flocks larger, and cost nothing."),
    "reach_mountain": gettext_noop("With these goats, a flock is large enough for a mountain."),
    "worth_the_penalty": gettext_noop("This costs {count} in penalty cards, but it is your best way on."),
    "goats_fit": gettext_noop("You can play these goats later without losing a flock."),
    "best_of_row": gettext_noop("These are the most useful goats in the row."),
    "drop_least_useful": gettext_noop("These are the goats that you need least."),
    "claim_mountain": gettext_noop("Claim this mountain now, for {points} points."),
    "wait_for_higher": gettext_noop("Wait: your flock can grow large enough for a higher mountain."),
    "known_pair": gettext_noop("You have seen both cards of this pair."),
    "known_match": gettext_noop("You have seen the matching card here."),
    "try_new_card": gettext_noop("Try a card that you do not remember."),
    "give_nothing_away": gettext_noop("Turn a card that you know, so that the others learn nothing new."),
}


class Advice(NamedTuple):
    move: str
    reason: str
    """A key of REASONS."""
    params: Mapping[str, int] = {}

    @property
    def sentence(self) -> str:
        return REASONS[self.reason].format(**self.params)
