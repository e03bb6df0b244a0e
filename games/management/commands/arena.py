import json
from argparse import ArgumentParser
from itertools import pairwise
from statistics import fmean
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import trange

from games.bots.advisor import BOTS
from games.bots.arena import Match, Tally, contestants, ladder_share
from games.bots.ladder import OPPONENTS
from games.engine import GAMES, Options, RefusedSetup
from geography.sets import NAMED_SETS


class Command(BaseCommand):
    help = "Play a seeded match between bots, with the seats rotated, and print win rates and thinking times."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", nargs="?", choices=list(GAMES), default="geogo")
        names = "; ".join(f"{game}: {', '.join(contestants(game))}" for game in GAMES)
        parser.add_argument("bots", nargs="*", help=f"one for each seat; hard and medium if none ({names})")
        parser.add_argument(
            "--ladder",
            action="store_true",
            help="play each opponent against the one below it, and print JSON",
        )
        parser.add_argument("--games", type=int, default=100)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--options", default="{}", help='as in a record, such as {"mistakes_cost": true}')

    def handle(self, *args: Any, **options: Any) -> None:
        game, names, games = options["game"], options["bots"] or ["hard", "medium"], options["games"]
        if unknown := [name for name in names if name not in contestants(game)]:
            raise CommandError(f"There is no bot “{unknown[0]}”. Choose from {', '.join(contestants(game))}.")
        if games < 1:
            raise CommandError("--games must be at least 1.")
        if options["ladder"]:
            if options["bots"]:
                raise CommandError("--ladder chooses the bots itself. Name none.")
            self._climb(game, games, options["seed"], options["options"])
            return
        match = Match(game, names, _game_options(game, len(names), options["options"]), options["seed"])
        moves = [len(match.play(number).moves) for number in trange(games, unit="game", leave=False)]
        self.stdout.write(f"{game}: {games} games, seed {options['seed']}, {fmean(moves):.0f} moves a game")
        self.stdout.write(
            f"{'bot':<13}{'wins':>7}{'95% interval':>16}{'points':>8}{'ms a move':>11}{'longest':>9}"
        )
        for tally in match.tallies:
            self.stdout.write(_row(tally))

    def _climb(self, game: str, games: int, seed: int, options: str) -> None:
        if not BOTS[game].has_ladder:
            raise CommandError(f"{game} has no ladder.")
        _game_options(game, 2, options)
        for lower, upper in pairwise(OPPONENTS):
            try:
                wins = ladder_share(game, upper, lower, games, seed, json.loads(options))
            except RefusedSetup as refusal:
                raise CommandError(str(refusal)) from refusal
            self.stdout.write(json.dumps({"upper": upper, "lower": lower, "wins": round(wins, 4)}))
            self.stdout.flush()


def _game_options(game: str, players: int, text: str) -> Options:
    try:
        return GAMES[game].check_setup(players, {"countries": NAMED_SETS["geogo"].codes, **json.loads(text)})
    except (ValueError, TypeError) as error:
        raise CommandError("--options must be a JSON object.") from error
    except RefusedSetup as refusal:
        raise CommandError(str(refusal)) from refusal


def _row(tally: Tally) -> str:
    low, high = tally.interval
    thinking = [1000 * seconds for seconds in tally.thinking] or [0]
    return (
        f"{tally.name:<13}{tally.win_rate:>7.1%}{f'{low:.1%} - {high:.1%}':>16}"
        f"{tally.points / tally.games:>8.1f}{fmean(thinking):>11.1f}{max(thinking):>9.1f}"
    )
