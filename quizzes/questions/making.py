"""Makes the questions of a quiz."""

from collections.abc import Collection, Iterable, Sequence
from math import ceil
from random import Random

from geography.grouping import collection_mates
from geography.places import PLACES, STATES
from geography.regions import CONTINENTS
from geography.sets import SETS
from quizzes.questions.fairness import can_share, directions_for, needs_options
from quizzes.questions.giveaways import still_possible, with_giveaways
from quizzes.questions.module import DIRECTIONS, MIXED, Direction, Module
from quizzes.questions.options import OPTION_COUNT, Confusions, options_for
from quizzes.questions.question import Question
from quizzes.questions.skills import SKILLS

MAX_QUESTIONS = 200
_MOST_PER_COUNTRY = 4
_MOST_PAIRS = 5
_FEWEST_PAIRS_WITHOUT_SPARES = 3

_Turn = tuple[str, Direction]


def make_questions(
    countries: Iterable[str],
    module: Module,
    length: int | None = None,
    *,
    confusions: Confusions | None = None,
    seen_lately: Collection[str] = (),
    random: Random | None = None,
) -> list[Question]:
    """At most `length` things to answer, where each pair counts as one; by default each country once.

    Countries that were `seen_lately` are the first to be left out. A small set comes round again in
    other directions, and gives fewer questions when those run out.
    """
    random, confusions = random or Random(), confusions or {}
    codes = _askable(countries, module)
    if length is not None and not 1 <= length <= MAX_QUESTIONS:
        raise ValueError(f"A quiz has 1 to {MAX_QUESTIONS} questions, not {length}.")
    if skill := SKILLS.get(module.shown):
        return skill.questions(codes, length or min(len(codes), MAX_QUESTIONS), module.text_only, random)
    random.shuffle(codes)
    chosen = sorted(codes, key=lambda code: code in seen_lately)[:length]
    turns = _turns(chosen, module, random)[: length or len(chosen)]
    if module.form == "pairs":
        return [
            _paired(group, direction, module.text_only, codes, confusions, random)
            for group, direction in _groups(turns, module.text_only)
        ]
    return [
        make_question(
            code,
            Module(*direction, _form(direction, module, random), module.text_only),
            among=codes,
            confusions=confusions,
            random=random,
            asked_before=[earlier for earlier, _ in turns[:number]],
        )
        for number, (code, direction) in enumerate(turns)
    ]


def make_question(
    code: str,
    module: Module,
    *,
    among: Collection[str] = (),
    confusions: Confusions | None = None,
    random: Random | None = None,
    asked_before: Sequence[str] = (),
    option_count: int = OPTION_COUNT,
) -> Question:
    """One question on one country, as near to the module as is fair.

    `among` is the whole quiz's set, and `asked_before` has the country of each earlier question.
    """
    random = random or Random()
    direction = random.choice(directions_for(code, module))
    form = _form(direction, module, random)
    if form in ("choice", "pairs") or needs_options(code, direction, form, module.text_only):
        options = options_for(
            [code],
            direction,
            among=among,
            confusions=confusions or {},
            text_only=module.text_only,
            random=random,
            possible=still_possible(code, direction.shown, among, asked_before),
            count=option_count,
        )
        question = Question("choice", *direction, (code,), options, text_only=module.text_only)
    else:
        question = Question(form, *direction, (code,), area=_area(code, among), text_only=module.text_only)
    return with_giveaways(question, among, asked_before)


def _askable(countries: Iterable[str], module: Module) -> list[str]:
    codes = list(dict.fromkeys(countries))
    if unknown := [code for code in codes if code not in PLACES]:
        raise ValueError(f"Unknown country {unknown[0]!r}: use an ISO code such as 'NO'.")
    if not codes:
        raise ValueError("A quiz needs at least one country.")
    if "capital" in (module.shown, module.asked):
        return [code for code in codes if PLACES[code].capital_is_scored] or codes
    return codes


def _turns(codes: Sequence[str], module: Module, random: Random) -> list[_Turn]:
    """Every country once, then again in another direction, and so on."""
    turns: list[tuple[int, _Turn]] = []
    # Countries that are to be paired must agree on their directions.
    for batch in _evenly(codes, _MOST_PAIRS if module.form == "pairs" else 1):
        # From a flag to a capital takes two facts, so a mix has fewer of those.
        rank = {way: random.random() * (1 if "country" in way else 3) for way in DIRECTIONS}
        for code in batch:
            directions = sorted(directions_for(code, module), key=rank.__getitem__)[:_MOST_PER_COUNTRY]
            turns += [(lap, (code, direction)) for lap, direction in enumerate(directions)]
    return [turn for _, turn in sorted(turns, key=lambda numbered: numbered[0])]


def _evenly(codes: Sequence[str], most: int) -> list[Sequence[str]]:
    count = ceil(len(codes) / most)
    return [codes[len(codes) * part // count : len(codes) * (part + 1) // count] for part in range(count)]


def _groups(turns: Sequence[_Turn], text_only: bool) -> list[tuple[Sequence[str], Direction]]:
    """Gather the countries that can be paired in one question."""
    piles: list[tuple[list[str], Direction]] = []
    for code, direction in turns:
        for pile, pile_direction in piles:
            fits = pile_direction == direction and not needs_options(code, direction, "pairs", text_only)
            if fits and all(can_share(code, other, direction, text_only) for other in pile):
                pile.append(code)
                break
        else:
            piles.append(([code], direction))
    return [(group, direction) for pile, direction in piles for group in _evenly(pile, _MOST_PAIRS)]


def _paired(
    group: Sequence[str],
    direction: Direction,
    text_only: bool,
    among: Collection[str],
    confusions: Confusions,
    random: Random,
) -> Question:
    if len(group) >= _FEWEST_PAIRS_WITHOUT_SPARES:
        options = tuple(group)
        while options == tuple(group):
            options = tuple(random.sample(group, len(group)))
    else:
        options = options_for(
            group, direction, among=among, confusions=confusions, text_only=text_only, random=random
        )
    form = "pairs" if len(group) > 1 else "choice"
    return with_giveaways(Question(form, *direction, tuple(group), options, text_only=text_only), among)


def _form(direction: Direction, module: Module, random: Random) -> str:
    if module.form != MIXED:
        return module.form
    return random.choice([form for form in ("choice", "typed", "map") if direction.suits(form)])


def _area(code: str, among: Collection[str]) -> str:
    """The part of the map to open on. It is never so small that it points at the answer."""
    if (collection := PLACES[code].collection) != STATES:
        return collection
    codes = {code, *among}.intersection(collection_mates(code))
    areas = ("nordic", *CONTINENTS) if len(codes) > 2 else tuple(CONTINENTS)
    return next((key for key in areas if codes.issubset(SETS[key].codes)), "world")
