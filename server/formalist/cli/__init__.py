"""The command line."""

import gc
import sys
from typing import NoReturn


def main() -> NoReturn:
    try:
        # Imported here so that Ctrl-C during start-up is as quiet as it is later.
        from formalist.cli.group import run

        status = run()
    except KeyboardInterrupt:
        status = 130
    # The interpreter would otherwise search every object for cycles on its way out.
    gc.freeze()
    sys.exit(status)
