"""The three languages that every name and note comes in."""

from collections.abc import Mapping
from dataclasses import dataclass

LANGUAGES = ("nb", "nn", "en")


@dataclass(frozen=True, slots=True)
class Text:
    """One name or sentence in Bokmål, Nynorsk and English. Call it with a language to read it."""

    nb: str
    nn: str
    en: str

    # Or a template would call it with no language, and take it for empty.
    do_not_call_in_templates = True

    @classmethod
    def of(cls, source: str | Mapping[str, str]) -> "Text":
        """From one string for all languages, or a table in which Nynorsk falls back on Bokmål."""
        if isinstance(source, str):
            return cls(source, source, source)
        return cls(source["nb"], source.get("nn", source["nb"]), source["en"])

    def __call__(self, language: str) -> str:
        match language.partition("-")[0]:
            case "nb" | "no":
                return self.nb
            case "nn":
                return self.nn
            case "en":
                return self.en
        raise ValueError(f"Unknown language {language!r}: use one of {', '.join(LANGUAGES)}.")

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.nb, self.nn, self.en)
