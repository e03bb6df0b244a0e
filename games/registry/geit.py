from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots.geit import BOTS
from games.engine import Options, Playthrough, geit
from games.forms import NewGameForm
from games.frames.geit import GeitPresenter
from games.registry.registration import Registration


class GeitForm(NewGameForm):
    claim_equal = forms.BooleanField(label=_("A flock as large as the mountain is enough"), required=False)
    last_round = forms.BooleanField(label=_("Everyone gets one more turn at the end"), required=False)

    def options(self) -> Options:
        claim = "equal" if self.cleaned_data["claim_equal"] else "more"
        return {"claim": claim, "last_round": self.cleaned_data["last_round"]}


def _only_take(played: Playthrough) -> str | None:
    """The whole row must be taken, or its goats are all alike."""
    takes = played.legal_moves() if played.state.phase == "take" else []
    return takes[0] if len(takes) == 1 else None


GAME = Registration(
    rules=geit.GAME,
    name=_("Geit ’n’ geit"),
    tagline=_("A card game of goats and mountains"),
    about=_("Gather flocks of goats and climb the highest mountains."),
    cover="art/cover-geit.svg",
    icon="mountain",
    presenter=GeitPresenter(),
    bots=BOTS,
    form=GeitForm,
    forced_move=_only_take,
)
