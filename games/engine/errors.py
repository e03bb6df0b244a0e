"""What the engines refuse. Each refusal has a stable code, so that a page can say it in any language."""

from typing import ClassVar

from games.engine.marking import gettext_noop


class RuleError(Exception):
    """`str()` is the English message; `code` and `params` are for translating it."""

    MESSAGES: ClassVar[dict[str, str]]

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    def __str__(self) -> str:
        return self.MESSAGES[self.code].format(**self.params)


class IllegalMove(RuleError):
    # No message names a card: a card's name would tell a player its country.
    MESSAGES = {
        "game_over": gettext_noop("The game is over."),
        "unknown_move": gettext_noop("That is not a move in this game."),
        "not_in_hand": gettext_noop("You can only use cards that are in your hand."),
        "must_lay": gettext_noop("Save a card or discard one."),
        "must_draw": gettext_noop("Draw a card first, from the draw pile or the discards."),
        "no_such_stack": gettext_noop("You have no such stack."),
        "last_card_only": gettext_noop("In the last round, lay a card on one of your stacks, or pass."),
        "must_play": gettext_noop("Play one or more goats first."),
        "mixed_numbers": gettext_noop("The goats that you play must all have the same number."),
        "must_take": gettext_noop("Take exactly {count} from the row."),
        "not_in_row": gettext_noop("You can only take cards that are in the row."),
        "must_drop": gettext_noop("Drop exactly {count} from your hand."),
        "must_claim_or_pass": gettext_noop("Claim a mountain, or pass."),
        "cannot_claim": gettext_noop("That mountain is gone, or your flock is too small for it."),
        "no_such_card": gettext_noop("There is no card in that place."),
        "already_turned": gettext_noop("That card is already face up."),
    }


class RefusedSetup(RuleError):
    MESSAGES = {
        "unknown_game": gettext_noop("There is no such game."),
        "seat_count": gettext_noop("This game is for {least} to {most} players."),
        "bad_option": gettext_noop(
            "The option “{option}” is missing, or has a value that the game does not know."
        ),
        "unknown_country": gettext_noop("There is no country with the code “{country}”."),
        "repeated_country": gettext_noop("The country “{country}” is listed twice."),
        "country_count": gettext_noop("Choose from {least} to {most} places."),
        "mixed_collections": gettext_noop("A deck takes all its places from one map, such as the rivers."),
        "no_such_kind": gettext_noop("The place “{country}” has no card of the kind “{kind}”."),
        "too_few_kinds": gettext_noop("Choose at least two kinds of card."),
        "not_two_kinds": gettext_noop("Choose exactly two kinds of card."),
        "deck_too_small": gettext_noop(
            "There are too few cards for {players} players. "
            "Choose at least {countries} places, more kinds of card or fewer players."
        ),
    }


class RecordError(Exception):
    """A record that cannot be replayed. `move` indexes its first illegal move; None if it is malformed."""

    def __init__(self, why: str, move: int | None = None) -> None:
        super().__init__(why)
        self.move = move
