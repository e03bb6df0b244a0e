"""Bots, kinds of card and the engines' refusals, in the reader's language."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.engine.errors import RuleError
from learning.wording import FACET_NAMES
from web.refusal import Refusal

BOT_LEVEL_NAMES = {
    "easy": pgettext_lazy("bot level", "Easy"),
    "medium": pgettext_lazy("bot level", "Medium"),
    "hard": pgettext_lazy("bot level", "Hard"),
}
KIND_NAMES = {**FACET_NAMES, "answer": _("Answer card")}
BOT_NAMES = ("Delta", "Kompass", "Globus", "Polaris", "Tundra", "Vulkan")


def refusal_for(error: RuleError) -> Refusal:
    return Refusal(gettext(error.MESSAGES[error.code]).format(**error.params), error.code)
