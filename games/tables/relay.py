"""A stored move travels with its news, so that other processes play it instead of reading the table.

That nearly halves what a move costs with PostgreSQL. News stays among the servers: no page is sent it.
"""

from datetime import datetime

from games.engine.records import recorded_shuffle
from games.tables import state
from games.tables.state import Mover, TableState
from web.live.feed import Json


def move_news(before: TableState, after: TableState) -> Json:
    """Empty if the change was not a move."""
    if not before.played or not after.played or len(after.played.moves) == len(before.played.moves):
        return {}
    return {
        "move": after.played.moves[-1],
        "shuffles": after.played.shuffles[len(before.played.shuffles) :],
        "at": after.waiting_since.isoformat(),
        "mover": list(after.movers[-1]) if len(after.movers) > len(before.movers) else None,
    }


def follow(table: TableState, news: Json) -> TableState:
    """The table after the move in the news, if that is its very next version. Otherwise as it was."""
    if news["version"] != table.version + 1 or "move" not in news or not table.played:
        return table
    played = table.played.after(news["move"], recorded_shuffle(tuple(map(tuple, news["shuffles"]))))
    mover = Mover(*news["mover"]) if news.get("mover") else None
    after = table.with_game(played, datetime.fromisoformat(news["at"]), mover)
    state.remember(after)
    return after
