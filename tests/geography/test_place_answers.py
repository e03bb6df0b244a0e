"""Typed names of places other than the states."""

import pytest

from geography.answers import Reason, judge
from geography.collections import COLLECTIONS
from geography.lexicon import lexicon
from geography.places import PLACES, STATES

OTHERS = [key for key in COLLECTIONS if key != STATES]


@pytest.mark.parametrize("key", OTHERS)
def test_a_name_is_right_for_its_own_place_and_no_other_in_the_collection(key):
    codes = COLLECTIONS[key].codes
    for code in codes:
        for name in PLACES[code].name.spellings:
            assert [other for other in codes if judge(other, "name", name, "nb").accepted] == [code], name


def test_every_listed_spelling_is_accepted():
    entries = {entry for key in OTHERS for group in lexicon(key).values() for entry in group}
    for entry in entries:
        verdict = judge(entry.code, entry.facet, entry.name.upper(), "nn")
        assert verdict.accepted == (entry.standing != "mistaken"), entry


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Georgia", "GE us-georgia"),
        ("Victoria", "au-victoria lake-victoria"),
        ("Niger", "NE river-niger"),
        ("Kongo", "CG river-congo land-congo-basin"),
        ("Oslo", "no-oslo town-oslo"),
        ("Østfold fylke", "no-ostfold"),
        ("Stockholm County", "se-stockholm"),
        ("Stockholm", "se-stockholm"),
        ("Värmland", "se-varmland"),
        ("Västra Götaland", "se-vastra-gotaland"),
        ("Nilen", "river-nile"),
        ("River Nile", "river-nile"),
        ("the Nile river", "river-nile"),
        ("elva Nilen", "river-nile"),
        ("Mount Everest", "peak-everest"),
        ("Mt. Everest", "peak-everest"),
        ("everest", "peak-everest"),
        ("Saharaørkenen", "desert-sahara"),
        ("Atlantic", "sea-atlantic"),
        ("Gibraltar", "sea-gibraltar"),
        ("Washington DC", "us-district-of-columbia"),
        ("Washington State", "us-washington"),
        ("More og Romsdal", "no-more-og-romsdal"),
        ("Missisipi", "river-mississippi us-mississippi"),
        ("Galdhøpigen", "no-galdhopiggen peak-galdhopiggen"),
    ],
)
def test_names_are_judged_in_the_collection_asked_with_or_without_their_kind(text, codes):
    for code in codes.split():
        assert judge(code, "name", text, "en").accepted, code


@pytest.mark.parametrize(
    ("code", "text", "confused_with"),
    [
        ("river-niger", "Nigeria", None),
        ("no-troms", "Tromsø", None),
        ("no-vestland", "Vestfold fylke", "no-vestfold"),
        ("us-virginia", "West Virginia", "us-west-virginia"),
        ("us-north-dakota", "Dakota", None),
        ("us-washington", "Washington DC", "us-district-of-columbia"),
        ("town-kristiansand", "Kristiansund", "town-kristiansund"),
        ("town-vadso", "Vardø", "town-vardo"),
        ("lake-vanern", "Vättern", "lake-vattern"),
        ("lake-erie", "Lake Eyre", None),
        ("river-rhine", "Rhône", "river-rhone"),
        ("river-nile", "river", None),
        ("sea-gulf-of-mexico", "Mexico", None),
        ("GE", "Texas", None),
    ],
)
def test_another_real_place_is_never_a_slip(code, text, confused_with):
    verdict = judge(code, "name", text, "nb")
    assert (verdict.accepted, verdict.confused_with) == (False, confused_with)


@pytest.mark.parametrize(
    ("code", "text", "shown"),
    [
        ("sea-persian-gulf", "Arabian Gulf", "Persian Gulf"),
        ("sea-japan", "East Sea", "Sea of Japan"),
        ("sea-gulf-of-mexico", "Gulf of America", "Gulf of Mexico"),
    ],
)
def test_a_disputed_name_is_accepted_with_the_uns_and_a_note(code, text, shown):
    verdict = judge(code, "name", text, "en")
    assert (verdict.accepted, verdict.answer) == (True, shown)
    assert "The UN" in verdict.explanation


@pytest.mark.parametrize(
    ("code", "facet", "text", "accepted", "explanation"),
    [
        ("no-innlandet", "capital", "Lillehammer", True, "Fylkeskommunen har hovedsete på Hamar"),
        ("no-trondelag", "capital", "Trondheim", False, "Trondheim er den største byen"),
        ("no-troms", "capital", "Bodø", False, "Bodø er administrasjonssenteret for Nordland."),
        ("us-texas", "capital", "Denver", False, "Denver er hovedstaden i Colorado."),
        ("no-innlandet", "name", "Hedmark", False, "Hedmark og Oppland ble til Innlandet"),
        ("river-nile", "name", "Donau", False, "Donau er en annen elv."),
    ],
)
def test_a_verdict_explains_itself(code, facet, text, accepted, explanation):
    verdict = judge(code, facet, text, "nb")
    assert verdict.accepted == accepted
    assert verdict.explanation.startswith(explanation)


def test_name_and_country_are_one_facet():
    for code, text in (("NO", "Norge"), ("river-nile", "Nilen")):
        assert judge(code, "name", text, "nb") == judge(code, "country", text, "nb")
        assert judge(code, "name", text, "nb").reason is Reason.RIGHT


def test_what_cannot_be_judged_is_refused_by_name():
    with pytest.raises(ValueError, match="Unknown place 'river-styx'"):
        judge("river-styx", "name", "Styx", "en")
    with pytest.raises(ValueError, match="Nile has no 'capital'"):
        judge("river-nile", "capital", "Cairo", "en")
