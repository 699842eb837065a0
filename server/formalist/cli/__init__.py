"""The command line."""

import atexit
import os
import sys
from contextlib import suppress
from typing import NoReturn


def main() -> NoReturn:
    statuses: list[int] = []
    # Registered first, so that it runs after every other handler.
    atexit.register(_leave, statuses)
    try:
        # Imported here so that Ctrl-C during start-up is as quiet as it is later.
        from formalist.cli.group import run

        status = run()
    except KeyboardInterrupt:
        status = 130
    statuses.append(status)
    sys.exit(status)


def _leave(statuses: list[int]) -> None:
    """End without freeing every object in turn, which would add a twentieth to a check."""
    # Where a stream cannot be flushed, the interpreter's own way out reports it.
    with suppress(OSError, ValueError, AttributeError):
        sys.stdout.flush()
        sys.stderr.flush()
        for status in statuses:
            os._exit(status or 0)
