"""What the page needs to answer a tap by itself. The server judges every try again."""

from django.templatetags.static import static
from django.utils.translation import gettext as _

from geography import worldmap
from geography.grouping import by_collection, collection_mates
from geography.home_languages import home_names
from geography.places import PLACES
from learning.second_names import second_name
from learning.support import Needs
from learning.wording import country_name, language
from quizzes.models.rounds import Round
from quizzes.questions import Question
from quizzes.questions.run import MOST_TRIES, Run
from quizzes.questions.showing import face
from web.live.feed import Json

# The map's level for a place that had to be shown. Each try saved is one more.
SHOWN = 1


def legend() -> list[str]:
    return [_("Not yet"), _("Shown"), _("Third try"), _("Second try"), _("First try")]


def levels_of(run: Run) -> dict[str, int]:
    """For each place that is done, in the order of asking."""
    levels = {
        step.question.countries[0]: SHOWN + (MOST_TRIES + 1 - step.try_number) * step.correct
        for step in run.done
    }
    if run.waiting:
        levels.pop(run.waiting[0].question.countries[0], None)
    return levels


def has_clock(round_: Round, needs: Needs) -> bool:
    return round_.options["clock"] and not (needs.no_clocks or round_.is_of_mistakes)


def board_of(round_: Round, needs: Needs) -> Json:
    run = Run.from_json(round_.run)
    # A place is as its latest try has it.
    questions = {step.question.countries: step.question for step in run.done + run.waiting}.values()
    parts = by_collection(round_.countries)
    return {
        "places": [_place(question, needs) for question in questions],
        "scenes": {key: _scene(codes) for key, codes in parts.items()},
        "names": worldmap.by_shape({code: country_name(code) for code in round_.countries}),
        "has_clock": has_clock(round_, needs),
    }


def _scene(codes: list[str]) -> Json:
    # A frame that is labelled "Hawaii" would answer a question.
    return {**worldmap.scene(language(), active=codes, legend=legend()), "insets": {}}


def _place(question: Question, needs: Needs) -> Json:
    (code,) = question.countries
    inside = [other for other in collection_mates(code) if code in PLACES[other].part_of]
    clue = face(code, "flag" if question.shown == "flag" else "country", language(), static, text_only=False)
    return {
        "form": question.form,
        "scene": PLACES[code].collection,
        "name": country_name(code),
        "clue": {**clue, "second": second_name(code, "country", needs.home_language)},
        "keys": [worldmap.shape_key(each) for each in (code, *inside)],
        "spellings": [country_name(code), *home_names(code, "country", needs.home_language)],
    }
