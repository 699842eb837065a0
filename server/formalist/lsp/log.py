"""The server's log, which holds none of the user's text."""

import logging
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler

from platformdirs import user_log_path

LOG = logging.getLogger("formalist")


class _WithoutText(logging.Formatter):
    """Keeps an exception's type and place. Its message may quote the document, and is dropped."""

    def format(self, record: logging.LogRecord) -> str:
        # Libraries put whole messages and values into their records.
        event = record.getMessage() if record.name == LOG.name else f"Report from {record.name}"
        entry = f"{self.formatTime(record)} [{record.process}] {event}"
        if record.exc_info and record.exc_info[0]:
            kind, _, trace = record.exc_info
            entry += f": {kind.__name__}\n{''.join(traceback.format_tb(trace)).rstrip()}"
        return entry


def log_file() -> str:
    return str(user_log_path("formalist", appauthor=False) / "server.log")


def start_log() -> None:
    """Where the log folder cannot be written, the server runs without a log."""
    # A handler that fails would print its record, text and all, to standard error.
    logging.raiseExceptions = False
    handler: logging.Handler = logging.NullHandler()
    with suppress(OSError):
        user_log_path("formalist", appauthor=False, ensure_exists=True)
        handler = RotatingFileHandler(log_file(), maxBytes=2**20, backupCount=1, encoding="utf-8")
    handler.setFormatter(_WithoutText())
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    LOG.setLevel(logging.INFO)
    # It hands each error to the server as well.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)
