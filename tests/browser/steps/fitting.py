"""Checks that a game's table fits the screens that a class has."""

from tests.browser.looking import LAPTOP, PHONE, TABLET, resize

SCREENS = {
    "laptop": LAPTOP,
    "laptop, less the browser's bars": {"width": 1366, "height": 640},
    "tablet": TABLET,
    "tablet on its side": {"width": 1180, "height": 820},
    "small tablet on its side": {"width": 1024, "height": 690},
    "phone": PHONE,
}

OUT_OF_REACH = """buttons => buttons.filter(button => {
    const box = button.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const inside = box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
    return !inside || !button.contains(onTop) || Math.min(box.width, box.height) < 44;
}).map(button => button.dataset.key ?? button.textContent)"""
SCROLLING = (
    """boxes => boxes.filter(box => box.scrollHeight > box.clientHeight + 1).map(box => box.className)"""
)


def out_of_reach(page, size, buttons="#board button"):
    """The buttons that are off a screen of this size, covered, or too small for a finger."""
    resize(page, size)
    return page.locator(buttons).evaluate_all(OUT_OF_REACH)


def assert_fits(page, screens=SCREENS):
    for name, size in screens.items():
        assert out_of_reach(page, size) == [], name
        assert page.locator("html, main, .fitted").evaluate_all(SCROLLING) == [], name
