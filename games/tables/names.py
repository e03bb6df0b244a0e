"""Made-up names at a table. No two have the same animal, which is what children call each other by."""

from classrooms.guests import animal_in, generated_name
from classrooms.models.people import User
from games.models import UNFINISHED, Table
from games.tables.changes import changing


def alias_at(table: Table, user: User) -> str:
    """Empty where the person's own name will do."""
    among_strangers = user.is_pupil and user.classroom_id != table.classroom_id
    if not among_strangers and not user.is_guest:
        return ""
    others = _names_beside(table, user)
    animal = animal_in(user.name)
    clashes = animal is not None and animal in map(animal_in, others)
    return generated_name(unlike=others) if among_strangers or clashes else ""


def reroll(guest: User) -> None:
    """Give a guest a new name, at the tables where they sit too."""
    tables = list(Table.objects.filter(players__user=guest, status__in=UNFINISHED))
    others = [name for table in tables for name in _names_beside(table, guest)]
    guest.name = generated_name(unlike=[guest.name, *others])
    guest.save(update_fields=["name"])
    for key in (table.key for table in tables):
        with changing(key) as table:
            table.players.filter(user=guest).update(alias=alias_at(table, guest))


def _names_beside(table: Table, user: User) -> list[str]:
    return [
        alias or name for alias, name in table.players.exclude(user=user).values_list("alias", "user__name")
    ]
