"""The language server: one file for each feature of the protocol."""

import gc
import sys


def serve() -> None:
    """Run on standard input and output, and end the process when the client has finished."""
    # Starting makes many objects and no garbage. The engine turns collection on once it is loaded.
    gc.disable()
    from formalist.lsp.lifecycle import run

    sys.exit(run())
