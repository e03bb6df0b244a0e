"""A live page may go somewhere by itself just as a test sends it elsewhere, and Chromium then drops one."""

from playwright.sync_api import Error

_STAY_PUT = "() => { if (window.navigation) navigation.onnavigate = event => event.preventDefault(); }"
_OVERTAKEN = ("context was destroyed", "ERR_ABORTED", "by another navigation", "Not attached")


def with_right_of_way(page, navigate):
    """`page.goto` or `page.reload`, which goes again if the page was already on its way somewhere."""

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
