from random import Random

from django.urls import reverse

from classrooms.models.people import User
from games.bots import advise, observe
from games.engine import shuffler
from games.models import Table
from games.registry import REGISTRY
from games.tables import play, state
from games.tables.frame import viewer_at
from games.tables.opening import open_table


def make_table(game, seats, options=None, seed=1, **fields):
    """A seeded deal, where the first seat begins. Seats are users, teams or bot levels."""
    people = [user for seat in seats if seat and not isinstance(seat, str) for user in _as_team(seat)]
    options = REGISTRY[game].options_for() if options is None else options
    return open_table(people[0], game, options, seats, starter=0, shuffle=shuffler(Random(seed)), **fields)


def play_on(table, moves=10_000):
    """Make sensible moves for every seat, through the real code, and return the table's state."""
    now = state.load(table.key)
    while moves and now.to_move is not None:
        seat = now.seats[now.to_move]
        mover = None if seat.bot_plays else User.objects.get(pk=seat.sitters[0].user_id)
        try:
            now = play.advance(now, advise(observe(now.played, now.to_move), "medium", 1).move, mover)
            moves -= 1
        except play.Stale:
            now = state.load(table.key)
    return now


def _as_team(seat):
    return [seat] if isinstance(seat, User) else seat


def feed_path(table):
    return reverse("games:feed", args=[table.key])


def next_action(table, move=None):
    """What a page would send for this move or, by default, for a sensible one."""
    now = state.load(table.key)
    advice = advise(observe(now.played, now.to_move), "medium", 1)
    viewer = viewer_at(now, now.to_move)
    hint = REGISTRY[now.game].presenter.show_hint(
        now.played, viewer, move or advice.move, advice.reason, advice.params
    )
    return {"do": "move", "move": hint["move"]}


def stored_moves(table):
    return Table.objects.get(key=table.key).record["moves"]


def played_until(table, is_reached):
    """Play every seat until it is the first seat's move in a wanted state."""
    now = state.load(table.key)
    while now.to_move != 0 or not is_reached(now.played):
        assert now.to_move is not None, "The game ended first"
        now = play_on(table, 1)
    return now.played


def win_memory(table, player):
    """The first seat finds every pair without a miss."""
    now = state.load(table.key)
    for card in sorted(now.played.state.cards):
        now = play.advance(now, f"turn {now.played.state.cards.index(card)}", player)
    return now
