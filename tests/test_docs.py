"""What the docs link to and name is there, and so is every page that the code points at."""

import pkgutil
import re
from importlib.util import find_spec

import pytest
from markdown_it import MarkdownIt

from geogo_site.translations import PACKAGES
from scripts.data_list import listing
from tests.support.server import ROOT
from web.templatetags.browsers import OLDEST

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PYTHON_PACKAGES = (*PACKAGES, "geography", "scripts", "tests")
SOURCES = [
    path
    for folder in (*PYTHON_PACKAGES, "static", "deploy", ".ci")
    for path in (ROOT / folder).rglob("*")
    if path.is_file()
    and not {"node_modules", ".venv", ".sources", "__pycache__", "stored"} & set(path.relative_to(ROOT).parts)
]
SOURCE_FILE = re.compile(r"[\w./-]+\.(py|js|css|html|toml|svg|po)")
# As in static/css/games/table/GAME.css.
PLACEHOLDER = re.compile(r"/[A-Z]+(/|\.css|\.js|\.py|\.html)")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: str(path.relative_to(ROOT)))


def spans(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    return [span for block in blocks for span in block.children or ()]


def links(page):
    addresses = (span.attrs.get("href") or span.attrs.get("src") for span in spans(page))
    return [address for address in addresses if address and "://" not in address]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@each_page
def test_named_files_and_python_names_exist(page):
    for name in (span.content for span in spans(page) if span.type == "code_inline"):
        if PLACEHOLDER.search(name):
            continue
        if re.fullmatch(r"[\w.-]+/[\w./-]*", name) and name.split("/")[0] in (
            *PYTHON_PACKAGES,
            "static",
            "docs",
        ):
            # A template is named from its templates folder.
            assert (ROOT / name).exists() or any(ROOT.glob(f"*/templates/{name}")), name
        elif SOURCE_FILE.fullmatch(name):
            ending = "/" + name
            assert (ROOT / name).exists() or any(path.as_posix().endswith(ending) for path in SOURCES), name
        elif program := re.match(r"python -m ([\w.]+)", name):
            assert find_spec(program[1]), name
        elif dotted := re.match(rf"((?:{'|'.join(PYTHON_PACKAGES)})(?:\.\w+)+)", name):
            pkgutil.resolve_name(dotted[1])


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {ROOT / link for link in links(PAGES[0])}


def test_pages_that_the_code_names_exist():
    named = {
        name.decode() for path in SOURCES for name in re.findall(rb"docs/[\w/-]+\.md", path.read_bytes())
    }
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_manual_states_the_oldest_browsers_that_are_checked():
    stated = "Safari {safari}, iPadOS or iOS {safari_ios}, Chrome {chrome}, Edge {edge} and Firefox {firefox}"
    assert stated.format(**OLDEST) in " ".join((ROOT / "docs/running/README.md").read_text("utf-8").split())


@pytest.mark.parametrize("language", listing.LANGUAGES)
def test_the_list_of_data_is_what_the_models_give(language):
    assert listing.PAGES[language].read_text("utf-8") == listing.page_in(language), (
        "python -m scripts.data_list"
    )
