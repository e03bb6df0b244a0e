"""A teacher's question as she wrote it. Its field names are a stored format."""

from dataclasses import asdict, dataclass
from typing import Any

KINDS = ("choice", "true_false", "typed", "number", "pairs", "pin")
MAX_PROMPT = 300
MAX_ANSWER = 100
MAX_EXPLANATION = 500
MOST_ANSWERS = 6


@dataclass(frozen=True, slots=True)
class OwnQuestion:
    kind: str
    prompt: str
    # Texts for a choice and for typing; (True,) or (False,); ((lowest, highest),) for a number;
    # ((left, right), …) for pairs; and ((x, y, radius),) for a pin, in the units of its map.
    right: tuple[Any, ...]
    wrong: tuple[str, ...] = ()
    explanation: str = ""
    # A picture's key, and what it shows.
    picture: str = ""
    description: str = ""
    # The key of one of our maps, for a pin that is not put on the picture.
    map: str = ""

    def to_json(self) -> dict[str, Any]:
        right = [list(each) if isinstance(each, tuple) else each for each in self.right]
        fields = asdict(self) | {"right": right, "wrong": list(self.wrong)}
        return {name: value for name, value in fields.items() if value}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "OwnQuestion":
        right = tuple(tuple(each) if isinstance(each, list) else each for each in stored["right"])
        return cls(**{**stored, "right": right, "wrong": tuple(stored.get("wrong", ()))})
