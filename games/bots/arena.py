"""Seeded matches between bots, and their figures."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import NormalDist
from time import process_time

from games.bots.advisor import BOTS, advise, observe
from games.engine import Options, Playthrough, shuffler
from geography.sets import NAMED_SETS

RANDOM = "random"
_Z_95 = NormalDist().inv_cdf(0.975)


def contestants(game: str) -> list[str]:
    return [*BOTS[game].players, RANDOM]


@dataclass
class Tally:
    name: str
    games: int = 0
    wins: float = 0
    """A win that is shared counts as a share."""
    points: int = 0
    thinking: list[float] = field(default_factory=list)
    """Seconds of processor time, by move."""

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        rate, pull = self.win_rate, _Z_95**2 / self.games
        middle = (rate + pull / 2) / (1 + pull)
        margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return max(0, middle - margin), min(1, middle + margin)


class Match:
    def __init__(self, game: str, names: Sequence[str], options: Options, seed: int) -> None:
        self._game, self._options, self._seed = game, options, seed
        self.tallies = [Tally(name) for name in names]

    def play(self, number: int) -> Playthrough:
        """Plays the match's game of this number. Each deal is played once with every bot in every seat."""
        deal, turn = divmod(number, len(self.tallies))
        seated = self.tallies[turn:] + self.tallies[:turn]
        shuffle, rng = shuffler(Random(f"deal {self._seed} {deal}")), Random(f"bots {self._seed} {number}")
        played = Playthrough.begin(self._game, len(seated), self._options, shuffle)
        while (seat := played.to_move) is not None:
            began = process_time()
            if seated[seat].name == RANDOM:
                move = rng.choice(played.legal_moves())
            else:
                move = advise(observe(played, seat), seated[seat].name, rng.getrandbits(32)).move
            seated[seat].thinking.append(process_time() - began)
            played = played.after(move, shuffle)
        scores = played.scores()
        for tally, score in zip(seated, scores, strict=True):
            tally.games += 1
            tally.points += score
            tally.wins += (score == max(scores)) / scores.count(score)
        return played


def ladder_share(game: str, upper: str, lower: str, games: int, seed: int, options: Options) -> float:
    """The upper opponent's share of the wins, on decks of its own size unless `options` name the places."""
    standard, wins = NAMED_SETS["geogo"].codes, 0.0
    size = BOTS[game].ladder_decks.get(upper, len(standard))
    for number in range(games):
        # What an opponent mixes up depends on the deck, so each deal has its own.
        countries = Random(f"deck {seed} {number // 2}").sample(standard, size)
        match = Match(game, [upper, lower], {"countries": countries, **options}, seed)
        match.play(number)
        wins += match.tallies[0].wins
    return wins / games
