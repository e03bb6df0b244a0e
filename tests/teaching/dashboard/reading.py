import html
import re

from django.utils.html import strip_tags


def text_of(markup):
    """What a reader sees of a response or a piece of one."""
    return " ".join(html.unescape(strip_tags(getattr(markup, "text", markup).replace("<", " <"))).split())


def part(response, element_id):
    """The markup of an element that holds no other of its own kind, or "" if there is none."""
    found = re.search(rf'<(\w+)[^>]* id="{element_id}".*?</\1>', response.text, re.DOTALL)
    return found[0] if found else ""


def submit(client, markup):
    """Post the form in a piece of a page."""
    fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', markup))
    return client.post(re.search(r'action="([^"]+)"', markup)[1], fields)
