"""The ladder's opponents as children meet them: a name, a face and a few friendly lines."""

from dataclasses import dataclass

from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Opponent:
    key: str
    name: str
    greeting: StrOrPromise
    when_beaten: StrOrPromise
    # Also after a tie.
    when_winning: StrOrPromise

    @property
    def face(self) -> str:
        return static(f"art/opponents/{self.key}.svg")


_CAST = (
    Opponent(
        "pip",
        "Pip",
        _("Peep! I am new at this too."),
        _("Wow, you are good! Will you teach me?"),
        _("Was that me? I must have been lucky!"),
    ),
    Opponent(
        "tuva",
        "Tuva",
        _("Hello! I hop about, and forget things."),
        _("You hopped right past me!"),
        _("That was fun! One more?"),
    ),
    Opponent(
        "bamse",
        "Bamse",
        _("I have just woken up. Shall we play?"),
        _("Well done! Now I need a nap."),
        _("Thank you for a cosy game."),
    ),
    Opponent(
        "ronja",
        "Ronja",
        _("I have a plan. I think."),
        _("You were the sly one today!"),
        _("My plan worked this time. Try me again!"),
    ),
    Opponent(
        "otto",
        "Otto",
        _("Let us dive in!"),
        _("I would clap, if I had hands!"),
        _("Splash! That was a good game."),
    ),
    Opponent(
        "luna",
        "Luna",
        _("I keep an eye on every card. Almost."),
        _("Purr. You played that beautifully."),
        _("Good game! You will catch me one day."),
    ),
    Opponent(
        "ugla",
        "Ugla",
        _("Hoo! So you have climbed all the way up here."),
        _("Now you are the wisest in the forest!"),
        _("I have practised for a hundred years. Come again!"),
    ),
)
CAST = {opponent.key: opponent for opponent in _CAST}
