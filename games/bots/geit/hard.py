"""The hard Geit 'n' geit bot: it plays its most likely moves out in sampled deals."""

from collections.abc import Callable
from itertools import combinations
from random import Random

from games.bots.geit.playout import Playout
from games.bots.geit.policy import best_first, choose_claim, choose_play, finish_turn, play_turn
from games.bots.geit.recall import Recall
from games.bots.geit.sampling import Sampler, as_goats
from games.bots.geit.thumb import best_claims, penalties_for, possible_plays
from games.bots.geit.weights import WEIGHTS
from games.bots.search import best_by_playouts, lead
from games.engine.geit import COLOURS, FACES, colour_of, number_of

TURNS_TO_SIMULATE = 700
_TURNS_TO_DEAL = 3  # What sampling and copying cost, reckoned in turns.
_MOST_CANDIDATES = 6
_TRUST_IN_POLICY = 15

Choice = tuple[int, ...]
"""Goats; or for a claim a colour and a height, or nothing."""


def choose(known: Recall, rng: Random) -> str:
    sampler, phase = Sampler(known), known.view.phase
    favourite, *others = dict.fromkeys(_candidates(known, sampler.table))
    head_starts = {favourite: _TRUST_IN_POLICY, **dict.fromkeys(others[: _MOST_CANDIDATES - 1], 0)}

    def sample_deal() -> Callable[[Choice], float]:
        table = sampler.deal(rng)
        return lambda choice: lead(_play_out(table.copy(), phase, choice), known.seat)

    turns = sampler.table.turns_left() * len(known.view.seats)
    choice = best_by_playouts(head_starts, sample_deal, int(TURNS_TO_SIMULATE / (turns + _TURNS_TO_DEAL)))
    return _as_move(phase, choice)


def first_thought(known: Recall) -> str:
    """The move that the playouts' policy would make, with no playouts."""
    return _as_move(known.view.phase, _candidates(known, Sampler(known).table)[0])


def _as_move(phase: str, choice: Choice) -> str:
    if phase == "claim":
        return f"claim {COLOURS[choice[0]]}{choice[1]}" if choice else "pass"
    return " ".join([phase, *(FACES[goat] for goat in choice)])


def _candidates(known: Recall, table: Playout) -> list[Choice]:
    """The playout policy's choice first, and then the likeliest others."""
    view = known.view
    if view.phase == "play":
        plays = sorted(possible_plays(known), key=lambda play: penalties_for(known, play) - len(play))
        return [tuple(choose_play(table, WEIGHTS)), *(tuple(as_goats(play)) for play in plays)]
    if view.phase == "claim":
        claims = [(COLOURS.index(colour_of(peak)), number_of(peak)) for peak in best_claims(known)]
        return [choose_claim(table, WEIGHTS) or (), *claims, ()]
    if view.phase == "take":
        goats = best_first(table, table.row, WEIGHTS)
    else:
        goats = best_first(table, as_goats(view.hand), WEIGHTS)[::-1]
    picks = sorted(combinations(range(len(goats)), view.due), key=sum)
    return [tuple(sorted(goats[place] for place in pick)) for pick in picks]


def _play_out(table: Playout, phase: str, choice: Choice) -> list[int]:
    if phase == "play":
        finish_turn(table, WEIGHTS, to_take=table.play(choice))
    elif phase == "take":
        finish_turn(table, WEIGHTS, to_drop=table.take(choice))
    elif phase == "drop":
        table.drop(choice)
        finish_turn(table, WEIGHTS)
    else:
        if choice:
            table.claim(*choice)
        table.end_turn()
    while table.last_turns != 0:
        play_turn(table, WEIGHTS)
    return [herder.score for herder in table.herders]
