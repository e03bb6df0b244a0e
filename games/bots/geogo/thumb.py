"""Geogo by rules of thumb: the medium and easy bots, and sparring partners for the arena."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from zlib import crc32

from games.bots.geogo.recall import Recall
from games.engine.country_cards import ANSWER, card_of, country_of, kind_of

_PERCENT_KNOWN = {"country": 100, ANSWER: 100, "flag": 75, "capital": 60, "map": 55}
_LATE = 12  # Turns left.

Belief = Callable[[Recall, str], str]


def true_country(known: Recall, card: str) -> str:
    return country_of(card)


def childs_guess(known: Recall, card: str) -> str:
    """A seat always knows the same facts and mixes up the same ones, unless it has the answer card."""
    country, quirk = country_of(card), crc32(f"{known.seat} {card}".encode())
    answer = card_of(country, ANSWER)
    if quirk % 100 < _PERCENT_KNOWN[kind_of(card)] or any(
        answer in cards for cards in (known.view.hand, *known.view.stacks)
    ):
        return country
    others = (other for other in known.setup.countries if other != country)
    return min(others, key=lambda other: crc32(f"{other} {quirk}".encode()))


@dataclass(frozen=True)
class RuleOfThumb:
    """Fill your stacks, begin one when it promises points, and discard what you need least."""

    daring: int = 0
    """How many cards short of safety it begins a stack, early in the game."""
    watches_rivals: bool = True
    belief: Belief = true_country
    daydreaming: float = 0
    """The share of its turns in which it overlooks the top discard, or begins a stack too late."""

    def __call__(self, known: Recall, rng: Random) -> str:
        position = _Position(self, known)
        view, dreaming = known.view, rng.random() < self.daydreaming
        if view.phase == "draw":
            return "draw discard" if position.wants(view.top_discard) and not dreaming else "draw deck"
        if fitting := [card for card in view.hand if position.country[card] in position.homes]:
            card = max(fitting, key=position.gain_on_stack)
            return f"save {card} {position.homes[position.country[card]]}"
        if view.phase == "last":
            return "pass"
        if promising := [card for card in view.hand if position.worth_beginning(card, dreaming)]:
            card = max(promising, key=lambda card: (kind_of(card) == ANSWER, position.use(card)))
            return f"save {card} new"
        return f"discard {min(view.hand, key=position.use)}"


class _Position:
    def __init__(self, rule: RuleOfThumb, known: Recall) -> None:
        view, self.rule = known.view, rule
        cards = [*view.hand, *(stack[0] for stack in view.stacks), *filter(None, [view.top_discard])]
        self.country = {card: rule.belief(known, card) for card in cards}
        self.homes = {self.country[stack[0]]: index for index, stack in reversed([*enumerate(view.stacks)])}
        self.stacks = view.stacks
        self.held = Counter(self.country[card] for card in view.hand)
        self.answers = [country_of(card) for card in view.hand if kind_of(card) == ANSWER]
        rivals = [
            seat for index, seat in enumerate(known.seats) if index != known.seat and rule.watches_rivals
        ]
        self.lost = Counter(country_of(card) for seat in rivals for stack in seat.stacks for card in stack)
        self.kinds = len(known.setup.kinds)
        self.points = known.setup.points
        self.safe = next(size for size in range(1, self.kinds + 1) if self.points[size] >= 0)
        draws = view.deck_count + (0 if view.reshuffled else view.discard_count + view.deck_count // 3)
        self.turns_left = draws // len(view.seats) + 1

    def gain_on_stack(self, card: str) -> int:
        stack = self.stacks[self.homes[self.country[card]]]
        size = min(len(stack), self.kinds - 1)
        return (self.points[size + 1] - self.points[size]) * (2 if kind_of(stack[0]) == ANSWER else 1)

    def worth_beginning(self, card: str, dreaming: bool) -> bool:
        country = self.country[card]
        held = self.held[country]
        if dreaming and held >= 2 and self.turns_left < _LATE:
            return True
        if self.turns_left < max(held, self.safe):
            return False
        hopeful = self.turns_left > _LATE and not self.lost[country]
        return held >= self.safe - (self.rule.daring if hopeful else 0)

    def use(self, card: str) -> float:
        """How much the seat needs a card that it holds."""
        country = self.country[card]
        if self.kinds - self.lost[country] < self.safe:
            return 1.2  # Useless here, but a rival wants it: single cards go first.
        doubling = 0.4 * (country in self.answers) + 0.05 * (kind_of(card) == ANSWER)
        return self.held[country] + doubling - 0.1 * self.lost[country]

    def wants(self, card: str | None) -> bool:
        assert card is not None
        country = self.country[card]
        if country in self.homes:
            return True
        return self.held[country] + 1 >= self.safe and self.turns_left > self.safe


easy = RuleOfThumb(watches_rivals=False, belief=childs_guess, daydreaming=0.4)
cautious = RuleOfThumb()
steady = RuleOfThumb(daring=1)
bold = RuleOfThumb(daring=2)


def medium(known: Recall, rng: Random) -> str:
    """The strongest of these rules at the table's size: with one rival, more of the cards come your way."""
    return (bold if len(known.seats) == 2 else steady)(known, rng)


@dataclass(frozen=True)
class OneStack:
    """Saves every card on one stack without looking, and never discards."""

    takes_discards: bool

    def __call__(self, known: Recall, rng: Random) -> str:
        if known.view.phase == "draw":
            return "draw discard" if self.takes_discards else "draw deck"
        if known.view.phase == "last" and not known.view.stacks:
            return "pass"
        return f"save {known.view.hand[0]} {0 if known.view.stacks else 'new'}"
