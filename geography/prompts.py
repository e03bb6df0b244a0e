"""How a question is put, for any kind of place."""

from geography.facets import FACETS
from geography.kinds import Kind
from geography.languages import Text

_SEAT = Text("Adm.senter", "Adm.senter", "Seat")
# "The capital" and "this capital", by whether the kind has a seat instead.
_TOWN = {
    False: (
        Text("hovedstaden", "hovudstaden", "the capital"),
        Text("denne hovedstaden", "denne hovudstaden", "this capital"),
    ),
    True: (
        Text("administrasjonssenteret", "administrasjonssenteret", "the seat"),
        Text("dette administrasjonssenteret", "dette administrasjonssenteret", "this seat"),
    ),
}

# By what is shown, then by what is asked for. A name and a map both show the place itself.
_PROMPTS = {
    "capital": {
        "country": Text("{which} har {this_town}?", "{which} har {this_town}?", "{which} has {this_town}?"),
        "flag": Text(
            "Hvilket flagg hører til {this_town}?",
            "Kva flagg høyrer til {this_town}?",
            "Which flag goes with {this_town}?",
        ),
        "map": Text(
            "Hvor ligger {the} med {this_town}?",
            "Kvar ligg {the} med {this_town}?",
            "Where is {the} with {this_town}?",
        ),
    },
    "flag": {
        "country": Text("{which} har dette flagget?", "{which} har dette flagget?", "{which} has this flag?"),
        "capital": Text(
            "Hva er {town} i {the} med dette flagget?",
            "Kva er {town} i {the} med dette flagget?",
            "What is {town} of {the} with this flag?",
        ),
        "map": Text(
            "Hvor ligger {the} med dette flagget?",
            "Kvar ligg {the} med dette flagget?",
            "Where is {the} with this flag?",
        ),
    },
    "place": {
        "country": Text("{which} er dette?", "{which} er dette?", "{which} is this?"),
        "capital": Text("Hva er {town} i {this}?", "Kva er {town} i {this}?", "What is {town} of {this}?"),
        "flag": Text("Hvilket flagg har {this}?", "Kva flagg har {this}?", "Which flag does {this} have?"),
        "map": Text("Hvor ligger {this}?", "Kvar ligg {this}?", "Where is {this}?"),
    },
}
_PAIRS = Text(
    "Finn parene som hører sammen", "Finn para som høyrer saman", "Find the pairs that belong together"
)
_TYPE = {
    "country": Text("Skriv navnet på {the}", "Skriv namnet på {the}", "Type the name of {the}"),
    "capital": Text("Skriv {town}", "Skriv {town}", "Type {town}"),
}


def facet_label(facet: str, kind: Kind) -> Text:
    if facet == "country":
        return kind.name
    return _SEAT if facet == "capital" and kind.has_seat else FACETS[facet].label


def prompt(form: str, shown: str, asked: str, kind: Kind, language: str) -> str:
    text = _PAIRS if form == "pairs" else _PROMPTS.get(shown, _PROMPTS["place"])[asked]
    return _filled_in(text, kind, language)


def typing_label(asked: str, kind: Kind, language: str) -> str:
    return _filled_in(_TYPE[asked], kind, language)


def _filled_in(text: Text, kind: Kind, language: str) -> str:
    town, this_town = _TOWN[kind.has_seat]
    words = {"which": kind.which, "this": kind.this, "the": kind.the, "town": town, "this_town": this_town}
    return text(language).format(**{key: word(language) for key, word in words.items()})
