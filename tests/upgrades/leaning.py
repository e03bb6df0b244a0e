import asyncio
import functools

from tests.support.server import ROOT


def leaned_on_by(*paths):
    """Marks a test of a library's private or undocumented part. Its failure names our files to look at.

    Reach the part inside the test, through its module, so that a name that is gone fails here too.
    The test may be a coroutine.
    """

    def mark(test):
        @functools.wraps(test)
        def run(**fixtures):
            assert all((ROOT / path).exists() for path in paths), f"One of {paths} has moved."
            try:
                if asyncio.iscoroutine(begun := test(**fixtures)):
                    asyncio.run(begun)
            except Exception as error:
                message = f"A library has changed an undocumented part. Look at {' and '.join(paths)}."
                raise AssertionError(message) from error

        return run

    return mark
