"""Reads the manual's Markdown, and gives it as HTML in the reader's language.

Each heading, paragraph, list item and table cell is one message in the gettext catalogues.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from markdown_it import MarkdownIt
from markdown_it.token import Token

_START = "README"
_MARKDOWN = MarkdownIt("commonmark").enable("table")
_ICON = re.compile(r"<!-- icon: ([\w-]+) -->")
_LINK_TO_PAGE = re.compile(r"\]\(([\w-]+)\.md\)")


@dataclass(frozen=True)
class Section:
    """A heading, and what stands between it and the next one."""

    icon: str
    heading: str
    blocks: Sequence[Token]

    @property
    def title(self) -> str:
        return gettext(self.heading)

    @property
    def html(self) -> SafeString:
        blocks = [_translated(block) if block.type == "inline" else block for block in self.blocks]
        return SafeString(_MARKDOWN.renderer.render(blocks, _MARKDOWN.options, {}))


@dataclass(frozen=True)
class Page:
    name: str
    top: Section
    sections: Sequence[Section]

    @property
    def address(self) -> str:
        return _address_of(self.name)

    def messages(self) -> Iterator[str]:
        for section in (self.top, *self.sections):
            yield section.heading
            yield from (
                _message(block) for block in section.blocks if block.type == "inline" and block.content
            )


def start_page() -> Page:
    return _read(_START)


def topics() -> dict[str, Page]:
    """The pages that the start page links to, in its order."""
    return {name: _read(name) for name in _LINK_TO_PAGE.findall(" ".join(start_page().messages()))}


def messages() -> Iterator[str]:
    for page in (start_page(), *topics().values()):
        yield from page.messages()


@cache
def _read(name: str) -> Page:
    source = Path(settings.TEACHERS_MANUAL, f"{name}.md").read_text(encoding="utf-8")
    tokens = iter(_MARKDOWN.parse(source))
    sections: list[Section] = []
    blocks: list[Token] = []
    icon = ""
    for token in tokens:
        if token.type == "html_block" and (comment := _ICON.match(token.content)):
            icon = comment[1]
        elif token.type == "heading_open" and token.tag in ("h1", "h2"):
            heading, _closing_tag = next(tokens), next(tokens)
            blocks = []
            sections.append(Section(icon, _message(heading), blocks))
            icon = ""
        else:
            blocks.append(token)
    return Page(name, sections[0], sections[1:])


def _message(text: Token) -> str:
    # Wrapping the lines anew must not lose a translation.
    return " ".join(text.content.split())


def _translated(text: Token) -> Token:
    source = _LINK_TO_PAGE.sub(lambda link: f"]({_address_of(link[1])})", gettext(_message(text)))
    return _MARKDOWN.parseInline(source)[0]


def _address_of(name: str) -> str:
    return reverse("home:help") if name == _START else reverse("home:help_topic", args=[name])
