"""The numbers behind the hard bot's card counting, as found by self-play (see docs/developers/bots.md)."""

from typing import NamedTuple


class Weights(NamedTuple):
    reach: float
    """The chance of getting a card that is still out, with much of the game left."""
    contested_reach: float
    """The same, when a rival has begun that country."""
    fade: float
    """With this many draws left, those chances are halved."""
    keep_one: float
    """The share of a country's promise that counts while one card of it waits in the hand."""
    keep_two: float
    keep_more: float
    comeback: float
    """How much of a discarded card's worth remains, with much of the game left."""
    denial: float
    """The weight of a rival's points against the bot's own."""
    gift: float
    """What a rival gains from a card of a country that nobody has begun."""
    answer_gift: float
    save_bias: float
    urgency: float
    begin_bias: float
    begin_per_card: float
    blind_draw: float
    """What a card from the deck is worth."""
    far_denial: float
    """As `denial`, for a rival who does not sit next."""


TWO_SEATS = Weights(
    reach=0.5,
    contested_reach=0.49,
    fade=12,
    keep_one=0.57,
    keep_two=0.48,
    keep_more=1.0,
    comeback=0.27,
    denial=0.65,
    gift=1.7,
    answer_gift=0.97,
    save_bias=1.7,
    urgency=5.7,
    begin_bias=-0.08,
    begin_per_card=0.56,
    blind_draw=2.2,
    far_denial=0.65,
)
MORE_SEATS = Weights(
    reach=0.55,
    contested_reach=0.18,
    fade=16,
    keep_one=0.14,
    keep_two=0.92,
    keep_more=0.9,
    comeback=0.06,
    denial=0.38,
    gift=0,
    answer_gift=0.55,
    save_bias=0.6,
    urgency=5.1,
    begin_bias=-1.0,
    begin_per_card=0.42,
    blind_draw=0.7,
    far_denial=0.21,
)
AGAINST_HOARDERS = Weights(
    reach=0.48,
    contested_reach=0.56,
    fade=15.28,
    keep_one=0.37,
    keep_two=0.41,
    keep_more=0.91,
    comeback=0.43,
    denial=0.53,
    gift=0.96,
    answer_gift=0,
    save_bias=1.2,
    urgency=3.45,
    begin_bias=-0.33,
    begin_per_card=0.55,
    blind_draw=1.64,
    far_denial=0.53,
)
