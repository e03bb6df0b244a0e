"""Bots for Geit 'n' geit."""

from games.bots.bot import Bots
from games.bots.geit import hard
from games.bots.geit.learners import LEARNERS
from games.bots.geit.reasons import explain
from games.bots.geit.recall import recall
from games.bots.geit.thumb import bold, cautious, easy, medium

BOTS = Bots(
    recall,
    {"easy": easy, "medium": medium, "hard": hard.choose, "cautious": cautious, "bold": bold, **LEARNERS},
    explain,
)
