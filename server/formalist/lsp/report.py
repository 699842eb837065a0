"""The page that `formalist report` writes, for the text as it stands in the editor."""

from typing import Any

from pygls.exceptions import JsonRpcInvalidParams

from formalist.formats import Document
from formalist.lsp.server import Server
from formalist.settings import Settings

REPORT = "formalist/report"


def register(server: Server) -> None:
    server.feature(REPORT)(report)


async def report(server: Server, params: Any) -> dict[str, str] | None:
    uri = getattr(params, "uri", None)
    if not isinstance(uri, str):
        raise JsonRpcInvalidParams
    buffer = server.buffers.get(uri)
    analysis = buffer and await buffer.checked()
    if not (buffer and analysis and analysis.document):
        return None
    title = buffer.path.name if buffer.path else "Untitled"
    settings = analysis.setup.settings
    return {"html": await server.engine.models.run(_render, analysis.document, title, settings)}


def _render(document: Document, title: str, settings: Settings) -> str:
    from formalist.report.page import render_report

    return render_report(document, title, settings)
