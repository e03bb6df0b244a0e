"""The hard Geogo bot: it counts cards to find a few good moves, and plays those out in sampled deals."""

from collections.abc import Callable
from random import Random
from typing import Literal

from games.bots.geogo.card_counter import CardCounter
from games.bots.geogo.playout import Playout
from games.bots.geogo.recall import Recall, SeatRecall
from games.bots.geogo.sampling import Sampler
from games.bots.geogo.styles import NEVER, Collector, Hoarder, Style
from games.bots.geogo.thumb import medium
from games.bots.geogo.weights import AGAINST_HOARDERS, MORE_SEATS, TWO_SEATS
from games.bots.search import best_by_playouts, lead
from games.engine.country_cards import ANSWER, country_of, kind_of

TURNS_TO_SIMULATE = 3000
_TURNS_TO_DEAL = 10  # What sampling and scoring cost, reckoned in turns.
_MOST_CANDIDATES = 4
_MOST_COUNTRIES_TO_COLLECT = 11
_CLOSE_CALL = 30
_TRUST_IN_COUNTING = 2

Choice = tuple[Literal["save", "discard", "draw"], int]
"""With a country's index; for a draw, 1 is the top discard and 0 the deck."""


def choose(known: Recall, rng: Random) -> str:
    if known.view.phase == "last" or known.view.finishing:
        return medium(known, rng)
    sampler = Sampler(known, _styles(known))

    def sample_deal() -> Callable[[Choice], float]:
        table = sampler.deal(rng)
        return lambda choice: lead(_play_out(table.copy(), choice), known.seat)

    playouts = TURNS_TO_SIMULATE // (sampler.table.draws_left + _TURNS_TO_DEAL)
    return _as_move(known, best_by_playouts(_candidates(known, sampler.table), sample_deal, playouts))


def count_cards(known: Recall, rng: Random) -> str:
    """The move that counting alone favours, with no playouts."""
    if known.view.phase == "last" or known.view.finishing:
        return medium(known, rng)
    return _as_move(known, next(iter(_candidates(known, Sampler(known, _styles(known)).table))))


def _styles(known: Recall) -> list[Style]:
    kinds, players = len(known.setup.kinds), len(known.seats)
    styles = [_style_of(seat, kinds, players) for seat in known.seats]
    if players > 2:
        weights = MORE_SEATS
    else:
        weights = AGAINST_HOARDERS if isinstance(styles[1 - known.seat], Hoarder) else TWO_SEATS
    styles[known.seat] = CardCounter(kinds, players, weights)
    return styles


def _style_of(seat: SeatRecall, kinds: int, players: int) -> Style:
    laid = [card for stack in seat.stacks for card in stack]
    countries = len(set(map(country_of, laid)))
    piles_up = countries > len(seat.stacks) + 1 and len(laid) > 3 * seat.discarded
    if piles_up or (countries > _MOST_COUNTRIES_TO_COLLECT and not seat.discarded):
        return Hoarder(kinds, players, takes_discards=2 * seat.took_discard >= seat.left_discard)
    return Collector(kinds, players, daring=1 if len(laid) >= seat.discarded else 0)


def _candidates(known: Recall, table: Playout) -> dict[Choice, float]:
    saves, discards, take = table.choices()
    gains: dict[Choice, float]
    if known.view.phase == "draw":
        gains = {("draw", 0): 0, ("draw", 1): take}
    else:
        gains = {("save", country): gain + max(take, 0) for country, gain in enumerate(saves) if gain > NEVER}
        gains |= {("discard", country): gain for country, gain in enumerate(discards) if gain > NEVER}
    # Countries held alike are equally good: one of them stands for all.
    row = table.holdings[known.seat]
    distinct = {(verb, index if verb == "draw" else row[index]): (verb, index) for verb, index in gains}
    best = sorted(distinct.values(), key=lambda choice: -gains[choice])[:_MOST_CANDIDATES]
    # A long playout is mostly luck, so counting has the say early on, and playouts near the end.
    least = gains[best[0]] - _CLOSE_CALL / table.draws_left
    trust = _TRUST_IN_COUNTING * table.draws_left
    return {choice: trust * gains[choice] for choice in best if gains[choice] >= least}


def _play_out(table: Playout, choice: Choice) -> list[int]:
    verb, index = choice
    if verb == "draw":
        table.draw(from_discards=bool(index))
    elif verb == "save":
        table.save(table.seat, index)
        table.draw(from_discards=table.choices()[2] > 0)
    else:
        table.discard(table.seat, index)
        table.draw(from_discards=False)
    return table.play_to_the_end()


def _as_move(known: Recall, choice: Choice) -> str:
    verb, index = choice
    if verb == "draw":
        return "draw discard" if index else "draw deck"
    country = known.setup.countries[index]
    cards = sorted(
        (card for card in known.view.hand if country_of(card) == country),
        key=lambda card: kind_of(card) == ANSWER,
    )
    if verb == "discard":
        return f"discard {cards[0]}"
    homes = [number for number, stack in enumerate(known.view.stacks) if country_of(stack[0]) == country]
    return f"save {cards[-1]} {homes[0] if homes else 'new'}"
