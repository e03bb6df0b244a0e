"""A table as a live feed."""

from contextlib import suppress

from django.http import Http404
from django.utils.translation import gettext as _

from classrooms.models.people import User
from games.models import Status
from games.registry import REGISTRY
from games.tables import bot_turns, cover, hints, play, relay, rematch, signals, state
from games.tables.access import visible_table
from games.tables.frame import frame_of, viewer_at
from games.tables.state import TableState
from web.live import protocol
from web.live.feed import Feed, Json, Version
from web.refusal import Refusal


class TableFeed(Feed):
    settle_seconds = 0

    def __init__(self, user: User, key: str) -> None:
        super().__init__(user)
        if user.is_in_a_test:
            raise Http404
        self._table = visible_table(user, key)
        self.groups = (self._table.group,)

    def heartbeat(self) -> None:
        self._table = cover.keep_going(cover.note_presence(self._table, self.user.pk))

    def frame(self, since: Version) -> Json | None:
        table = self._table = state.newest(self._table)
        if table.version == since:
            return None
        seat = table.seat_played_by(self.user.pk)
        frame = frame_of(table, seat, since)
        return frame if seat is None else frame | signals.shown_to(table, self.user.pk, since)

    def frame_from_news(self, news: Json, since: Version) -> Json | None:
        table = relay.follow(state.newest(self._table), news)
        # Without a seat, the right to look may have ended with this change, and is checked first.
        if table.version < news["version"] or table.seat_of(self.user.pk) is None:
            return None
        return self.frame(since)

    def read_news(self, news: Json) -> None:
        # Sockets take turns on one thread, so the first reads the table and the others find it cached.
        if state.newest(self._table).version < news["version"]:
            self._reload()

    def act(self, action: Json, version: Version) -> None:
        table = state.newest(self._table)
        if isinstance(version, int) and version > table.version:
            table = self._reload()
        if table.seat_of(self.user.pk) is None:
            raise Refusal(_("You have no seat at this table."), "no_seat")
        match action:
            case {"do": "move", "move": move}:
                self._move(table, move, version)
            case {"do": "hint"}:
                hints.give_hint(self._reload(), self.user)
                self._reload()
            case {"do": "rematch"}:
                rematch.ask_for_rematch(table.key, self.user)
                self._reload()
            case {"do": "take_back"} if table.status == Status.PLAYING:
                self._table = cover.set_cover(table.key, [self.user.pk], "")
            case {"do": "step_away"} if table.status == Status.PLAYING:
                self._table = cover.step_away(table.key, self.user.pk)
            case {"do": "let_bot_play"}:
                self._table = cover.let_a_bot_play(self._reload(), self.user.pk)
            case {"do": "nudge"}:
                signals.nudge(table, self.user)
                self._reload()
            case {"do": "react", "reaction": reaction}:
                signals.react(table, self.user, reaction)
                self._reload()
            case {"do": "lift", "cards": cards}:
                signals.lift(table, self.user, cards)
                self._reload()
            case _:
                raise protocol.malformed()

    def _move(self, table: TableState, sent: object, version: Version) -> None:
        # A pause or a cover may have come in between. Then the same cards lie there, and the move stands.
        while table.no_move_since(version) or table.status == Status.OPEN:
            played = play.check_turn(table, self.user)
            move = REGISTRY[table.game].presenter.read_move(played, viewer_at(table, table.to_move), sent)
            try:
                self._table = play.advance(table, move, self.user)
            except play.Stale:
                table = self._reload()
            else:
                self._make_forced_move(table.to_move)
                return bot_turns.wake(self._table)
        raise play.Stale

    def _make_forced_move(self, seat: int | None) -> None:
        table = self._table
        if (
            table.played
            and table.to_move == seat
            and (move := REGISTRY[table.game].forced_move(table.played))
        ):
            # If the table has changed meanwhile, the player is asked after all.
            with suppress(Refusal):
                self._table = play.advance(table, move, self.user)

    def _reload(self) -> TableState:
        self._table = state.load(self._table.key)
        return self._table
