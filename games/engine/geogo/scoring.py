"""The check of wrong cards at the end of Geogo, and the points."""

from dataclasses import dataclass
from typing import Literal

from games.engine.country_cards import ANSWER, country_of, kind_of
from games.engine.geogo.state import Setup, Stacks, State
from games.engine.interface import Cards


@dataclass(frozen=True, slots=True)
class Correction:
    """A card that moves. Stacks keep their numbers; one that the check begins gets the next free number."""

    card: str
    from_stack: int
    to_stack: int
    reason: Literal["wrong_country", "second_stack"]
    """It lay on another country's stack, or in a stack for a country that already had one."""
    mistake: bool
    """False only for a card that was rightly laid on a second stack."""


@dataclass(frozen=True, slots=True)
class ScoredStack:
    number: int
    country: str
    cards: Cards
    doubled: bool
    points: int
    """After doubling."""


@dataclass(frozen=True, slots=True)
class SeatCheck:
    laid: Stacks
    corrections: tuple[Correction, ...]
    stacks: tuple[ScoredStack, ...]
    mistakes: int
    mistake_points: int
    """Minus one for each mistake if mistakes cost, else 0."""
    score: int


def check(state: State) -> tuple[SeatCheck, ...]:
    """Every seat's check, step by step. It tells which cards match: show it only when the game is over."""
    return tuple(_check_seat(laid, state.setup) for laid in state.stacks)


def scores(state: State) -> tuple[int, ...]:
    return tuple(seat.score for seat in check(state))


def _check_seat(laid: Stacks, setup: Setup) -> SeatCheck:
    homes: dict[str, int] = {}
    for number, stack in enumerate(laid):
        homes.setdefault(country_of(stack[0]), number)
    sorted_out = {
        country: [card for card in laid[number] if country_of(card) == country]
        for country, number in homes.items()
    }
    corrections = []
    free_number = len(laid)
    for number, stack in enumerate(laid):
        for height, card in enumerate(stack):
            country = country_of(card)
            if homes.get(country) == number:
                continue
            if country not in homes:
                homes[country] = free_number
                free_number += 1
            sorted_out.setdefault(country, []).append(card)
            wrong = country != country_of(stack[0])
            corrections.append(
                Correction(
                    card=card,
                    from_stack=number,
                    to_stack=homes[country],
                    reason="wrong_country" if wrong else "second_stack",
                    mistake=wrong or height == 0,
                )
            )
    stacks = tuple(_scored(homes[country], tuple(cards), setup) for country, cards in sorted_out.items())
    mistakes = sum(correction.mistake for correction in corrections)
    mistake_points = -mistakes if setup.mistakes_cost else 0
    score = sum(stack.points for stack in stacks) + mistake_points
    return SeatCheck(laid, tuple(corrections), stacks, mistakes, mistake_points, score)


def _scored(number: int, cards: Cards, setup: Setup) -> ScoredStack:
    doubled = kind_of(cards[0]) == ANSWER
    points = setup.points[len(cards)] * (2 if doubled else 1)
    return ScoredStack(number, country_of(cards[0]), cards, doubled, points)
