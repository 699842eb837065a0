"""Findings as diagnostics, pushed to the editor or pulled by it."""

from collections.abc import Sequence
from types import SimpleNamespace

from lsprotocol import types

from formalist.language.words import WORD
from formalist.lsp.analysis import SENTENCE_RULE, Analysis
from formalist.lsp.buffer import Buffer
from formalist.lsp.server import Server
from formalist.results import Finding

SOURCE = "formalist"
_SEVERITIES = {"error": 1, "warning": 2, "info": 3, "hint": 4}


def register(server: Server) -> None:
    options = types.DiagnosticOptions(
        identifier=SOURCE, inter_file_dependencies=False, workspace_diagnostics=False
    )
    server.feature(types.TEXT_DOCUMENT_DIAGNOSTIC, options)(pull)


def choose_delivery(server: Server) -> None:
    """A client that was offered both would show every finding twice."""
    if not _pulls(server):
        server.protocol.fm.feature_options[types.TEXT_DOCUMENT_DIAGNOSTIC] = None
        server.listeners.append(_push)


def as_diagnostics(analysis: Analysis, findings: Sequence[Finding]) -> list[dict[str, object]]:
    ranges = analysis.text.ranges([_marked_span(analysis, finding) for finding in findings])
    return [
        {
            "range": range,
            "severity": _SEVERITIES[finding.severity],
            "code": finding.rule,
            "source": SOURCE,
            "message": finding.message,
        }
        for finding, range in zip(findings, ranges, strict=True)
    ]


async def pull(server: Server, params: types.DocumentDiagnosticParams) -> SimpleNamespace:
    # pygls sends a namespace's values as they are, where it would copy each part of a dictionary.
    buffer = server.buffers.get(params.text_document.uri)
    analysis = buffer and await buffer.checked()
    if not buffer or not analysis:
        return SimpleNamespace(kind="full", items=[])
    result = str(buffer.result)
    if params.previous_result_id == result:
        return SimpleNamespace(kind="unchanged", resultId=result)
    items = as_diagnostics(analysis, analysis.findings)
    return SimpleNamespace(kind="full", resultId=result, items=items)


def ask_to_pull(server: Server) -> None:
    """The findings have changed, although the text has not."""
    if _pulls(server) and server.supports("workspace.diagnostics.refresh_support"):
        # One request makes the client pull every document, so several changes share it.
        if server.refresh:
            server.refresh.cancel()
        server.refresh = server.loop.call_later(0.02, server.workspace_diagnostic_refresh, None)


def clear(server: Server, buffer: Buffer) -> None:
    if not _pulls(server):
        params = {"uri": buffer.uri, "diagnostics": []}
        server.protocol.notify_plainly(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)


def _pulls(server: Server) -> bool:
    return server.supports("text_document.diagnostic")


def _push(server: Server, buffer: Buffer, analysis: Analysis) -> None:
    params = {
        "uri": buffer.uri,
        "version": analysis.text.version,
        "diagnostics": as_diagnostics(analysis, analysis.findings),
    }
    server.protocol.notify_plainly(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)


def _marked_span(analysis: Analysis, finding: Finding) -> tuple[int, int]:
    start, end = finding.start.offset, finding.end.offset
    if finding.rule == SENTENCE_RULE and analysis.setup.sentence_mark == "start":
        first_word = WORD.search(analysis.text.source, start, end)
        return start, first_word.end() if first_word else end
    return start, end
