"""Gives a question's pictures and shapes addresses and keys that mean nothing anywhere else."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import orjson
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from geography.grouping import collection_mates
from geography.worldmap import MAPS, shape_key
from learning.support import Needs
from quizzes.frames import map_key_of, question_frame
from quizzes.questions import Question, show
from web.live.feed import Json

# A question in hand and the next one, for each class that plays at the same time.
_QUESTIONS_CACHED = 64
_KEY_LENGTH = 12
_KEPT_FOR_THE_LESSON = {"Cache-Control": "private, max-age=3600, immutable"}


@dataclass(frozen=True)
class Disguise:
    question: Question
    # Questions with the same one have the same keys.
    salt: str

    def frame(self, needs: Needs, picture_address: Callable[[int], str], map_address: str) -> Json:
        """A picture is known only by its place in the question."""
        frame = question_frame(self.question, needs)
        for place, face in enumerate([*frame["clues"], *frame["options"]]):
            if "picture" in face:
                face["picture"] = picture_address(place)
        if self.question.form == "map":
            frame["map_source"] = map_address
        return self.shapes(frame)

    def shapes(self, frame: Json) -> Json:
        """Whatever is drawn on a map question's own map needs that map's keys."""
        return dict(_rekeyed(frame, _keys(self))) if self.question.form == "map" else frame

    def undisguised(self, given: object) -> object:
        """Answers are judged and stored with the atlas's keys."""
        if not isinstance(given, str) or self.question.form != "map":
            return given
        return next((key for key, disguise in _keys(self).items() if disguise == given), given)

    def picture(self, place: int) -> HttpResponse:
        """With no file name, date or ETag, which would match it with the atlas's."""
        shown = show(self.question, "en")
        paths = [face.get("picture") for face in [*shown["clues"], *shown["options"]]]
        if place >= len(paths) or not (path := paths[place]):
            raise Http404
        content_type = "image/webp" if path.endswith(".webp") else "image/svg+xml"
        content = (settings.STATIC_SOURCE / path).read_bytes()
        return HttpResponse(content, content_type=content_type, headers=_KEPT_FOR_THE_LESSON)

    def map(self, request: HttpRequest) -> HttpResponse:
        """It says nothing of the answer, so it may be fetched ahead."""
        if self.question.form != "map":
            raise Http404
        headers = {**_KEPT_FOR_THE_LESSON, "Content-Type": "application/json", "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return HttpResponse(_gzipped_map(self), headers={**headers, "Content-Encoding": "gzip"})
        return HttpResponse(gzip.decompress(_gzipped_map(self)), headers=headers)


@lru_cache(maxsize=_QUESTIONS_CACHED)
def _gzipped_map(disguise: Disguise) -> bytes:
    """It is packed once for the whole class."""
    source = settings.STATIC_SOURCE / MAPS[map_key_of(disguise.question)]
    world = _rekeyed(orjson.loads(source.read_bytes()), _keys(disguise))
    world["shapes"].sort(key=lambda shape: shape["key"])
    return gzip.compress(orjson.dumps(world))


@lru_cache(maxsize=_QUESTIONS_CACHED)
def _keys(disguise: Disguise) -> dict[str, str]:
    """From the atlas's key of each shape to this question's."""
    return {
        shape_key(code): salted_hmac("live-shape", f"{disguise.salt} {code}").hexdigest()[:_KEY_LENGTH]
        for code in collection_mates(disguise.question.countries[0])
    }


def _rekeyed(value: Any, keys: dict[str, str]) -> Any:
    """Lists of keys are sorted anew, or their order would match them with the atlas's."""
    match value:
        case str():
            return keys.get(value, value)
        case dict():
            return {keys.get(name, name): _rekeyed(inner, keys) for name, inner in value.items()}
        case [str(first), *_] if first in keys:
            return sorted(keys[key] for key in value)
        case list():
            return [_rekeyed(inner, keys) for inner in value]
    return value
