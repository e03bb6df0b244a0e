import gzip
import json
import re

import pytest
from django.conf import settings
from django.urls import reverse

from geography.countries import COUNTRIES
from geography.worldmap import MAPS, WORLD_MAP, shape_key
from teaching.lessons.quiz import room
from tests.support.lessons import advance, give, quiz_frame

ATLAS = json.loads((settings.STATIC_SOURCE / WORLD_MAP).read_text())
EUROPE = json.loads((settings.STATIC_SOURCE / MAPS["europe"]).read_text())
ATLAS_KEYS = {shape["key"] for shape in ATLAS["shapes"]}


def pictures(question):
    return [face["picture"] for face in [*question["clues"], *question["options"]]]


def atlas_keys_in(frame):
    return ATLAS_KEYS & set(re.findall(r"\w+", json.dumps(frame)))


@pytest.mark.parametrize("form", ["choice", "pairs"])
def test_a_picture_has_an_address_that_is_used_nowhere_else(ask, pupils, client_for, form):
    quiz, client, seen = ask(shown="flag", asked="map", form=form), client_for(pupils[0]), []
    question = quiz.question
    files = [COUNTRIES[code].flag for code in question.countries]
    files += [COUNTRIES[code].map_card for code in question.options]
    addresses = pictures(quiz_frame(quiz, pupils[0])["question"])
    assert addresses == pictures(room.stage_frame(quiz)["question"])
    for address, file in zip(addresses, files, strict=True):
        response = client.get(address)
        assert response.content == (settings.STATIC_SOURCE / file).read_bytes()
        assert "private" in response["Cache-Control"] and not {"ETag", "Last-Modified"} & set(
            response.headers
        )
    for _ in quiz.questions:
        seen += pictures(quiz_frame(quiz, pupils[0])["question"])
        advance(quiz, times=2)
    assert len(set(seen)) == len(seen) and all(
        address.startswith(quiz.get_absolute_url()) for address in seen
    )


def test_the_next_questions_pictures_cannot_be_fetched(ask, pupils, client_for):
    quiz = ask(shown="flag", asked="map")
    for number, place in ((1, 0), (99, 0), (0, 5)):
        address = reverse("live_quiz:picture", args=[quiz.key, number, place])
        assert client_for(pupils[0]).get(address).status_code == 404


def test_each_map_question_has_keys_of_its_own(ask, pupils, client_for):
    quiz, client, earlier = ask(asked="map", form="map"), client_for(pupils[0]), set(ATLAS_KEYS)
    for _ in range(2):
        asking = quiz_frame(quiz, pupils[0])
        address, scene = asking["question"]["map_source"], asking["question"]["scene"]
        world = json.loads(gzip.decompress(client.get(address, headers={"accept-encoding": "gzip"}).content))
        assert world == client.get(address).json() and not atlas_keys_in(world)
        keys = {shape["path"]: shape["key"] for shape in world["shapes"]}
        assert len(keys) == len(EUROPE["shapes"]) and earlier.isdisjoint(keys.values())
        assert [*keys.values()] == sorted(keys.values()) and scene["active"] == sorted(scene["active"])
        outline = next(
            one["path"] for one in EUROPE["shapes"] if one["key"] == shape_key(*quiz.question.countries)
        )
        assert keys[outline] in scene["active"]
        assert give(quiz, pupils[0], keys[outline])["frame"]["own"] == {"answer": keys[outline]}
        advance(quiz)
        revealed = quiz_frame(quiz, pupils[0])
        assert revealed["feedback"]["correct"] and revealed["feedback"]["scene"]["marks"] == {
            keys[outline]: "right"
        }
        assert not atlas_keys_in([asking, revealed, room.stage_frame(quiz)])
        earlier.update(keys.values())
        advance(quiz)
        assert give(quiz, pupils[1], keys[outline])["code"] == "malformed"
        assert quiz_frame(quiz, pupils[0])["question"]["map_source"] == revealed["next_map"]
