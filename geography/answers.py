"""Judges a typed name or capital: generous with spellings, strict with other real answers."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from rapidfuzz.distance import OSA

from geography.home_languages import HOME_LANGUAGES, home_name
from geography.languages import Text
from geography.lexicon import Entry, accepted_forms, gazetteer, lexicon
from geography.places import PLACES, STATES, Place, place
from geography.spelling import alternatives, fold, forms, is_near_miss, is_slip, remoteness

TYPED_FACETS = ("country", "capital")
MAX_LENGTH = 100


class Reason(StrEnum):
    RIGHT = "right"
    SPELLING = "spelling"  # accepted, but `answer` shows how it is written
    FORMER_NAME = "former_name"  # accepted
    MISTAKEN = "mistaken"  # a part of the country, a former capital or a second seat
    OTHER_COUNTRY = "other_country"
    OTHER_CAPITAL = "other_capital"
    WRONG = "wrong"
    EMPTY = "empty"
    TOO_LONG = "too_long"


_EXPLANATIONS = {
    Reason.SPELLING: Text(
        "Slik skrives det: {answer}", "Slik skriv vi det: {answer}", "It is written: {answer}"
    ),
    Reason.FORMER_NAME: Text(
        "{name} er et gammelt navn. Nå heter landet {answer}.",
        "{name} er eit gammalt namn. No heiter landet {answer}.",
        "{name} is an old name. The country is now called {answer}.",
    ),
    Reason.OTHER_COUNTRY: Text("{country} er {kind}.", "{country} er {kind}.", "{country} is {kind}."),
    Reason.OTHER_CAPITAL: Text(
        "{name} er hovedstaden i {country}.",
        "{name} er hovudstaden i {country}.",
        "{name} is the capital of {country}.",
    ),
    Reason.EMPTY: Text("Skriv et svar først.", "Skriv eit svar først.", "Type an answer first."),
    Reason.TOO_LONG: Text(
        "Et svar kan ha høyst {limit} tegn.",
        "Eit svar kan ha høgst {limit} teikn.",
        "An answer can have at most {limit} characters.",
    ),
}
_NOT_A_CITY = Text(
    "{country} er et land, ikke en by.",
    "{country} er eit land, ikkje ein by.",
    "{country} is a country, not a city.",
)
_OTHER_SEAT = Text(
    "{name} er administrasjonssenteret for {country}.",
    "{name} er administrasjonssenteret for {country}.",
    "{name} is the administrative seat of {country}.",
)
_NEARLY = Text(
    "Du var nær. Se nøye på hvordan det skrives.",
    "Du var nær. Sjå nøye på korleis vi skriv det.",
    "You were close. Look at how it is written.",
)
_NEARLY_BUT_ELSEWHERE = Text(
    "Du var nær, men det du skrev, er navnet på et annet sted.",
    "Du var nær, men det du skreiv, er namnet på ein annan stad.",
    "You were close, but what you wrote is the name of another place.",
)
_ACCEPTED = (Reason.RIGHT, Reason.SPELLING, Reason.FORMER_NAME)
_NOTE_TOPICS = {"country": "name", "capital": "capital"}


@dataclass(frozen=True, slots=True)
class Verdict:
    accepted: bool
    reason: Reason
    answer: str  # the right answer, as it is written in the pupil's language
    explanation: str  # a sentence or two in that language, or ""; never holds the typed text
    confused_with: str | None  # the id of the other place in the collection that the text names
    scored: bool  # False for a disputed capital: show the explanation and count nothing
    nearly: bool = False  # WRONG, but plainly a try at the right name


def judge(code: str, facet: str, text: str, language: str, home_language: str = "") -> Verdict:
    """Judge `text` as the name ("country" or "name") or the "capital" of any place, in `language`.

    Names in a `home_language` count too. If `language` is one, the explanation is in English.
    """
    asked = place(code)
    facet = "country" if facet == "name" else facet
    if facet not in TYPED_FACETS:
        raise ValueError(f"Unknown facet {facet!r}: use 'name', 'country' or 'capital'.")
    own_answer = ""
    if language in HOME_LANGUAGES:
        language, home_language, own_answer = "en", language, home_name(code, facet, language)
    answer = own_answer or asked.written(facet)(language)
    reason, entry = _classify(asked, facet, text, home_language)
    is_main = entry and entry.standing == "main" and not forms(text).isdisjoint(forms(entry.name))
    if reason is Reason.RIGHT and entry and is_main and not _is_well_written(text, entry):
        reason = Reason.SPELLING
    scored = facet == "country" or asked.capital_is_scored
    explanation = _explain(asked, facet, reason, entry, answer, language)
    near_miss = _near_miss(code, facet, text) if reason is Reason.WRONG and scored else None
    if near_miss:
        explanation = near_miss(language)
    is_mix_up = reason in (Reason.OTHER_COUNTRY, Reason.OTHER_CAPITAL)
    return Verdict(
        accepted=reason in _ACCEPTED,
        reason=reason,
        answer=answer,
        explanation=explanation if scored else asked.note("capital", language),
        confused_with=entry.code if entry and is_mix_up and entry.code != code and scored else None,
        scored=scored,
        nearly=near_miss is not None,
    )


def _is_well_written(text: str, entry: Entry) -> bool:
    """Whether `text` is a main spelling to the accent, whatever its case and kind of apostrophe."""
    spellings = PLACES[entry.code or ""].written(entry.facet).spellings
    return " ".join(text.split()).casefold().replace("'", "’") in map(str.casefold, spellings)


def _classify(asked: Place, facet: str, text: str, home: str) -> tuple[Reason, Entry | None]:
    if len(text.strip()) > MAX_LENGTH:
        return Reason.TOO_LONG, None
    typed = sorted(forms(text))
    if not typed:
        return Reason.EMPTY, None
    code, known = asked.code, lexicon(asked.collection, home)
    words = _kind_words(asked, facet)
    bare = sorted({stem for form in typed for word in words if (stem := _stem(form, word))})
    named = [entry for form in typed for entry in known.get(form, ())]
    named = named or [entry for form in bare for entry in known.get(form, ())]
    if not named and len(parts := alternatives(text)) > 1:
        judged = [_classify(asked, facet, part, home) for part in parts]
        if all(reason in _ACCEPTED for reason, _ in judged):
            return judged[0]
    if not named and is_real_place(text):
        return Reason.WRONG, None
    entries = named or _meant(forms(text), asked, facet, home)
    if not entries and gazetteer().isdisjoint(bare):
        entries = _meant(frozenset(bare), asked, facet, home)
    if right := next((entry for entry in entries if entry.answers(code, facet)), None):
        if right.standing == "former":
            return Reason.FORMER_NAME, right
        return (Reason.RIGHT if named else Reason.SPELLING), right
    if own := next((entry for entry in entries if (entry.code, entry.facet) == (code, facet)), None):
        return Reason.MISTAKEN, own
    others = [entry for entry in entries if entry.standing != "mistaken"]
    if named:  # Oslo is a county, and the seat of two
        others = [entry for entry in others if entry.facet == facet] or others
    if len({entry.code for entry in others}) != 1:
        return Reason.WRONG, None
    other = min(others, key=lambda entry: entry.facet != facet)
    return (Reason.OTHER_COUNTRY if other.facet == "country" else Reason.OTHER_CAPITAL), other


def _kind_words(asked: Place, facet: str) -> tuple[str, ...]:
    """The words such as "river" that may be typed with its name."""
    return (
        tuple(map(fold, asked.kind.optional_words))
        if facet == "country" and asked.collection != STATES
        else ()
    )


def _stem(form: str, word: str) -> str:
    """What is left of a form that begins or ends with the word, or else nothing."""
    if form.endswith(word):
        return form.removesuffix(word)
    return form.removeprefix(word) if form.startswith(word) else ""


def _is_slip(form: str, name: str, words: tuple[str, ...]) -> bool:
    """The word for the kind earns no extra slips: Lake Eyre is no try at Lake Erie."""
    stems = [(_stem(form, word), _stem(name, word)) for word in words]
    return is_slip(form, name) and all(a == b or is_slip(a, b) for a, b in stems if a and b)


def is_real_place(text: str) -> bool:
    return fold(text) in gazetteer() or any(form in lexicon(STATES) for form in forms(text))


@lru_cache(maxsize=256)
def _nearest(typed: frozenset[str], collection: str, home: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """The name that `typed` is the least slip from, then all that are as near. Nothing if it is no slip."""
    pairs = [(form, name) for form in typed for name in lexicon(collection, home)]
    slips = {(form, name) for form, name in pairs if _is_slip(form, name, words)}
    if not slips:
        return ()
    least, best = min((remoteness(form, name), name) for form, name in slips)
    rivals = [pair for pair in pairs if pair in slips or OSA.distance(*pair) <= least[1]]
    return best, *(name for form, name in rivals if remoteness(form, name) <= least)


def _meant(typed: frozenset[str], asked: Place, facet: str, home: str) -> list[Entry]:
    """What a misspelling stands for: nothing, unless one thing alone is nearest and it is a mere slip."""
    code, known = asked.code, lexicon(asked.collection, home)
    rivals = [known[name] for name in _nearest(typed, asked.collection, home, _kind_words(asked, facet))]
    if not rivals:
        return []
    if all(any(entry.answers(code, facet) for entry in entries) for entries in rivals):
        return rivals[0]
    if any(entry.answers(code, facet) for entries in rivals for entry in entries):
        return []  # as near to something else as to the right answer
    return [entry for entries in rivals for entry in entries]


def _near_miss(code: str, facet: str, text: str) -> Text | None:
    """What to say of a wrong answer that comes close to the right one."""
    # Bergen is no try at Bern, but Granada may well be one at Grenada.
    is_close, remark = (is_slip, _NEARLY_BUT_ELSEWHERE) if is_real_place(text) else (is_near_miss, _NEARLY)
    return (
        remark
        if any(is_close(form, name) for form in forms(text) for name in accepted_forms(code, facet))
        else None
    )


def _explain(
    asked: Place, facet: str, reason: Reason, entry: Entry | None, answer: str, language: str
) -> str:
    note = asked.note(_NOTE_TOPICS[facet], language)
    if entry is None or entry.code is None:
        return _EXPLANATIONS[reason](language).format(limit=MAX_LENGTH) if reason in _EXPLANATIONS else ""
    if reason is Reason.MISTAKEN or (reason in _ACCEPTED and entry.standing in ("noted", "former") and note):
        return note
    if reason is Reason.RIGHT:
        return ""
    named = PLACES[entry.code]
    template = _EXPLANATIONS[reason]
    # Only of a state: New York and Salzburg are cities as well.
    if reason is Reason.OTHER_COUNTRY and facet == "capital" and named.collection == STATES:
        template = _NOT_A_CITY
    elif reason is Reason.OTHER_CAPITAL and named.kind.has_seat:
        template = _OTHER_SEAT
    is_first_capital = entry.facet == "capital" and entry.standing != "noted"
    if reason is Reason.OTHER_CAPITAL and not named.capital_is_scored:
        return ""
    name = named.written("capital")(language) if is_first_capital else entry.name
    is_another = named.kind == asked.kind and facet == "country"
    kind = (named.kind.another if is_another else named.kind.a)(language)
    return template(language).format(answer=answer, name=name, country=named.name(language), kind=kind)
