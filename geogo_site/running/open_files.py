"""How many files this process may have open, and so how many connections it takes."""

import sys

# The database, the log, the code, and the connections to PostgreSQL and Redis.
_OTHER_FILES = 64

if sys.platform == "win32":

    def raise_limit() -> None:
        """Windows has no such limit."""

    def most_connections() -> int:
        """The selector loop fails with more than 512 sockets."""
        return 512 - _OTHER_FILES

else:
    import resource

    # macOS calls its hard limit infinite, and may refuse more than this.
    _WANTED = 10_240 if sys.platform == "darwin" else 65_536

    def raise_limit() -> None:
        """Child processes inherit it."""
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED if hard == resource.RLIM_INFINITY else min(_WANTED, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

    def most_connections() -> int:
        """A connection that is being sent a static file holds two files."""
        return resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2 - _OTHER_FILES
