"""Finds the visible strings and keeps their gettext catalogues, with Babel, so nobody needs GNU gettext."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile
from django.utils.translation import trans_real
from django.utils.translation.template import templatize

from home.help import manual

CATALOGUE_FOLDER = Path(__file__).resolve().parent / "locale"
DOMAINS = ("django", "djangojs")

_ROOT = CATALOGUE_FOLDER.parent.parent
PACKAGES = ("classrooms", "games", "geogo_site", "home", "learning", "quizzes", "teaching", "web")
_KEYWORDS = {
    **extract.DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


def catalogue_path(language: str, domain: str) -> Path:
    return CATALOGUE_FOLDER / language / "LC_MESSAGES" / f"{domain}.po"


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=110, sort_output=True, ignore_obsolete=True)


def compile_catalogues(target: Path) -> None:
    for source in CATALOGUE_FOLDER.rglob("*.po"):
        compiled = target / source.relative_to(CATALOGUE_FOLDER).with_suffix(".mo")
        compiled.parent.mkdir(parents=True, exist_ok=True)
        with compiled.open("wb") as file:
            mofile.write_mo(file, read_catalogue(source))
    # Django remembers a language that it has loaded without these files.
    trans_real._translations.clear()  # type: ignore[attr-defined]


def visible_strings(domain: str) -> Catalog:
    """Every string that the source marks for translation, untranslated."""
    found = Catalog()
    for method, source in _sources(domain):
        options = {"parse_template_string": True}
        for _, message, _, context in extract.extract(method, io.BytesIO(source), _KEYWORDS, options=options):
            found.add(message, context=context)
    if domain == "django":
        for text in manual.messages():
            found.add(text)
    return found


def _sources(domain: str) -> Iterator[tuple[str, bytes]]:
    if domain == "djangojs":
        for path in sorted((_ROOT / "static" / "js").rglob("*.js")):
            yield "javascript", path.read_bytes()
        return
    for package in PACKAGES:
        for path in sorted((_ROOT / package).rglob("*.py")):
            yield "python", path.read_bytes()
        for path in sorted((_ROOT / package).glob("**/templates/**/*.*")):
            # templatize leaves gettext calls among filler, which parses as Python once unindented.
            lines = templatize(path.read_text(encoding="utf-8")).splitlines()
            yield "python", "\n".join(line.strip() for line in lines).encode()
