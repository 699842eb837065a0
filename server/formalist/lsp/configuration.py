"""Settings from the editor and from files, which take effect as soon as they change."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from formalist.lsp import diagnostics
from formalist.lsp.buffer import Buffer, Stamp
from formalist.lsp.server import Server
from formalist.lsp.setup import deciding_files, read_setup

SECTION = "formalist"
_ANSWER_SECONDS = 5


def register(server: Server) -> None:
    server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(did_change_configuration)
    server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)(lambda _: _configure_all(server))
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(lambda _: read_files_again(server))


def own_section(settings: object) -> Mapping[str, object]:
    """Editors differ in whether they put a server's settings under its name."""
    if isinstance(settings, Mapping):
        settings = settings.get(SECTION, settings)
    return settings if isinstance(settings, Mapping) else {}


def did_change_configuration(server: Server, params: types.DidChangeConfigurationParams) -> None:
    # Some editors push every server's settings, each under its name, and so none of ours.
    pushed = params.settings if isinstance(params.settings, Mapping) else {}
    is_others = SECTION not in pushed and all(isinstance(v, Mapping) for v in pushed.values())
    server.pushed_settings = {} if is_others else own_section(pushed)
    _configure_all(server)


def configure(server: Server, buffer: Buffer) -> None:
    """Ask the editor for a document's settings, which may differ by folder and by language."""
    if buffer.asking:
        buffer.asking.cancel()
    buffer.asking = server.loop.create_task(_ask(server, buffer))


def notice_changed_files(server: Server, buffers: Iterable[Buffer]) -> None:
    """Look at the files ourselves: few editors watch any, and none watches the user's own."""
    stamp = cache(_stamp)
    for buffer in buffers:
        if any(stamp(path) != seen for path, seen in buffer.stamps.items()):
            _read(server, buffer)


def read_files_again(server: Server) -> None:
    for buffer in server.buffers.values():
        if buffer.setup:
            _read(server, buffer)


def _configure_all(server: Server) -> None:
    for buffer in server.buffers.values():
        configure(server, buffer)


async def _ask(server: Server, buffer: Buffer) -> None:
    answer = None
    if server.supports("workspace.configuration"):
        question = types.ConfigurationParams([types.ConfigurationItem(buffer.uri, SECTION)])
        with suppress(JsonRpcException, TimeoutError):
            async with asyncio.timeout(_ANSWER_SECONDS):
                answer = next(
                    iter(await server.workspace_configuration_async(question) or ()), None
                )
    latest = own_section(answer) or server.pushed_settings
    buffer.editor_settings = {**server.first_settings, **latest}
    _read(server, buffer)


def _read(server: Server, buffer: Buffer) -> None:
    place, last = server.place_of(buffer), buffer.setup
    # Stamped first, so that a change during the reading is noticed next time.
    buffer.stamps = {path: _stamp(path) for path in deciding_files(place, last)}
    setup = read_setup(place, buffer.editor_settings, last)
    if setup.settings.baseline:
        buffer.stamps.setdefault(setup.settings.baseline, _stamp(setup.settings.baseline))
    if last:
        # A problem that was mended is worth a new message if it comes back.
        server.told -= set(last.problems) - set(setup.problems)
    for problem in setup.problems:
        server.tell(problem)
    buffer.setup = setup
    if setup != last:
        server.adopt(buffer, setup)
        if last:
            diagnostics.ask_to_pull(server)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
