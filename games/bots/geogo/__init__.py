"""Bots for Geogo."""

from games.bots.bot import Bots
from games.bots.geogo import hard
from games.bots.geogo.learners import DECKS, LEARNERS
from games.bots.geogo.reasons import explain
from games.bots.geogo.recall import recall
from games.bots.geogo.thumb import OneStack, bold, cautious, easy, medium, steady

BOTS = Bots(
    recall,
    {
        "easy": easy,
        "medium": medium,
        "hard": hard.choose,
        "cautious": cautious,
        "steady": steady,
        "bold": bold,
        "hoarder": OneStack(takes_discards=True),
        "deck-hoarder": OneStack(takes_discards=False),
        **LEARNERS,
    },
    explain,
    DECKS,
)
