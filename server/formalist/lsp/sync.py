"""Following the editor's documents as they are opened, changed and closed."""

from lsprotocol import types

from formalist.lsp import configuration, diagnostics
from formalist.lsp.buffer import Buffer, format_of, path_of
from formalist.lsp.server import Server
from formalist.lsp.text import Text


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(did_open)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(did_change)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(did_close)


def did_open(server: Server, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    if earlier := server.buffers.get(item.uri):
        earlier.close()
    path = path_of(item.uri)
    text = Text.opened(item.text, item.version, server.encoding)
    buffer = Buffer(item.uri, path, format_of(item.language_id, path), text)
    server.buffers[item.uri] = buffer
    configuration.configure(server, buffer)


def did_change(server: Server, params: types.DidChangeTextDocumentParams) -> None:
    if buffer := server.buffers.get(params.text_document.uri):
        buffer.text = buffer.text.changed(params.content_changes, params.text_document.version)
        configuration.notice_changed_files(server, [buffer])
        server.check(buffer)


def did_close(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    if buffer := server.buffers.pop(params.text_document.uri, None):
        buffer.close()
        diagnostics.clear(server, buffer)
