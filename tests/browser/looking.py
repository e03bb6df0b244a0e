"""Finds what makes a page hard to use, and photographs it when asked to."""

import os
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 820, "height": 1180}
PHONE = {"width": 390, "height": 844}
LAPTOP_AT_200_PERCENT = {"width": 683, "height": 384}
NARROWEST = {"width": 320, "height": 568}

# Keeps what a screen reader is told in `heard`.
LISTEN = """window.heard = [];
    new MutationObserver(changes => changes.forEach(({target, addedNodes}) => {
        if (target.id === "announcements") addedNodes.forEach(line => heard.push(line.textContent));
    })).observe(document, {childList: true, subtree: true});"""
_RUN_AXE = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"], preload: false});
    return violations.flatMap(({id, nodes}) => nodes.map(it => `${id}, ${it.target}: ${it.failureSummary}`));
}"""
# One drawing notices the new size, and the next fits the cards to it.
_NEXT_DRAWING = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
_SPILLING = """() => {
    const sticksOut = node => {
        const {left, right, width} = node.getBoundingClientRect();
        return width > 1 && (left < -1 || right > innerWidth + 1);
    };
    const scrolls = node => node
        && (getComputedStyle(node).overflowX === "auto" || scrolls(node.parentElement));
    const spilling = selector => [...document.querySelectorAll(selector)]
        .filter(node => sticksOut(node) && node.checkVisibility() && !scrolls(node))
        .map(node => node.outerHTML.slice(0, 80));
    if (document.documentElement.scrollWidth > innerWidth) {
        return [`the page scrolls sideways: ${spilling("body :not(svg *)").slice(0, 2)}`];
    }
    return spilling("a, button, input, select, h1, h2, p").map(markup => `cut off: ${markup}`);
}"""


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    return page.evaluate(_RUN_AXE)


def resize(page, size):
    page.set_viewport_size(size)
    page.evaluate(_NEXT_DRAWING)


def reflow_faults(page):
    """What spills over the side of the window as it is, zoomed to 200%, and at WCAG's 320 px."""
    original, faults = page.viewport_size, []
    for size in (LAPTOP_AT_200_PERCENT, NARROWEST, original):
        resize(page, size)
        faults += [f"at {size['width']} px, {fault}" for fault in page.evaluate(_SPILLING)]
    return faults


def photograph(page, name):
    """With SCREENSHOTS=folder, save the page there at three sizes, and what a screen reader is given."""
    if not (folder := os.environ.get("SCREENSHOTS")):
        return
    original = page.viewport_size
    for label, size in {"laptop": LAPTOP, "tablet": TABLET, "phone": PHONE}.items():
        resize(page, size)
        page.screenshot(path=Path(folder, f"{name}-{label}.png"), full_page=True, caret="initial")
    resize(page, original)
    Path(folder, f"{name}.yaml").write_text(page.locator("body").aria_snapshot())
