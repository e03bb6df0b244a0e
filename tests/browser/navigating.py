"""Keeps a test, which is quicker than any person, from racing with the pages that it leaves and opens."""

from playwright.sync_api import Error

_STAY_PUT = "() => { if (window.navigation) navigation.onnavigate = event => event.preventDefault(); }"
_OVERTAKEN = ("context was destroyed", "ERR_ABORTED", "by another navigation", "Not attached")


def with_right_of_way(page, navigate):
    """`page.goto` or `page.reload`, which a live page that goes somewhere by itself cannot overtake."""

    def go(*arguments, tries=3, **options):
        try:
            page.evaluate(_STAY_PUT)
            return navigate(*arguments, **options)
        except Error as error:
            if tries == 1 or not any(sign in error.message for sign in _OVERTAKEN):
                raise
        # Or each try would be overtaken by the one before it.
        page.wait_for_timeout(500)
        return go(*arguments, tries=tries - 1, **options)

    return go


def then_wait_for_scripts(action):
    """A click, tap or key that, if it opens a page, returns only once that page's scripts have run."""

    def act(locator, *arguments, **options):
        action(locator, *arguments, **options)
        locator.page.wait_for_load_state("domcontentloaded")

    return act
