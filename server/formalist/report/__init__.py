"""One self-contained HTML page about a document."""

from formalist.report.page import render_report

__all__ = ["render_report"]
