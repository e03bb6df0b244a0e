"""How well generated Norwegian lists are read in the encodings that Excel saves. `-s` prints the counts."""

import random
from collections import Counter

import pytest

from classrooms.rosters.reader import read_file
from web.refusal import Refusal

PLAIN = (
    "Emma Nora Olivia Ella Sofie Ingrid Jakob Emil Noah Oliver Filip Lucas Henrik Aksel Ida Per",
    "Hansen Johansen Olsen Larsen Berg Haugen Lie Vik Dahl Lund Moen Solberg",
)
NORWEGIAN = (
    "Bjørn Åse Øyvind Håkon Søren Pål Åsne Jørgen Synnøve Bård Torbjørn Ørjan",
    "Sæther Jørgensen Strøm Ødegård Næss Bråten Løken Sørensen Ås Grønli Sæbø",
)
LINE_ENDS = {"utf-8": "\r\n", "utf-16": "\r\n", "cp1252": "\r\n", "mac_roman": "\r", "cp850": "\r\n"}


def a_class(chance, norwegian_names):
    people = [[chance.choice(names.split()) for names in PLAIN] for _ in range(28)]
    for person in chance.sample(people, norwegian_names):
        part = chance.randrange(2)
        person[part] = chance.choice(NORWEGIAN[part].split())
    return people


def outcome(people, encoding):
    text = LINE_ENDS[encoding].join(map(";".join, [("Fornavn", "Etternavn"), *people]))
    try:
        names = read_file(text.encode(encoding)).names
    except Refusal as refusal:
        assert "damaged letter" in refusal.message
        return f"refused {encoding}"
    return "right" if names == list(map(" ".join, people)) else f"misread {encoding}"


@pytest.mark.parametrize(("norwegian_names", "least_right"), [(7, 199), (2, 160)])
def test_a_list_is_read_right_or_refused_with_advice(norwegian_names, least_right):
    chance = random.Random(1)
    counts = Counter(
        outcome(a_class(chance, norwegian_names), encoding) for encoding in LINE_ENDS for _ in range(40)
    )
    print(counts)
    assert counts["right"] >= least_right
    assert not [kind for kind in counts if kind.startswith("misread")]
