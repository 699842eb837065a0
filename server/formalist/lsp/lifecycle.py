"""Starting the server, and ending it when its client ends."""

import asyncio
import os
import sys
from contextlib import suppress
from threading import Thread
from typing import BinaryIO

from lsprotocol import types
from pygls.io_ import StdoutWriter

from formalist.lsp import (
    code_actions,
    commands,
    configuration,
    diagnostics,
    hover,
    report,
    status,
    sync,
)
from formalist.lsp.framing import read_bodies
from formalist.lsp.log import LOG, start_log
from formalist.lsp.server import Server
from formalist.version import VERSION

_FEATURES = (sync, configuration, diagnostics, status, hover, code_actions, commands, report)
_WATCH_SECONDS = 1.0
# A hover passes between threads several times, and by default could wait 5 ms at each.
_THREAD_SWITCH_SECONDS = 0.0003

Inbox = asyncio.Queue[bytes | None]


def run() -> int:
    """The exit status: 0 where the client asked for a shutdown first, and otherwise 1."""
    start_log()
    LOG.info("Formalist %s started", VERSION)
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    # Our own streams: Python aborts on exit if a thread is still reading sys.stdin.
    reading = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    writing = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # Anything that a library printed would corrupt the protocol.
    sys.stdout = sys.stderr
    try:
        return asyncio.run(_serve(reading, writing))
    except (BrokenPipeError, KeyboardInterrupt):
        return 1
    finally:
        with suppress(OSError):
            writing.close()


async def _serve(reading: BinaryIO, writing: BinaryIO) -> int:
    server = Server()
    inbox: Inbox = asyncio.Queue()
    server.protocol.set_writer(StdoutWriter(writing))
    for feature in _FEATURES:
        feature.register(server)

    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        server.first_settings = configuration.own_section(params.initialization_options)
        diagnostics.choose_delivery(server)
        server.loop.call_soon(server.engine.warm_up)
        # A client in another container has a number that means nothing here.
        _watch(server, inbox, params.process_id if _is_running(params.process_id) else None)

    server.feature(types.EXIT)(lambda _: inbox.put_nowait(None))
    Thread(target=_listen, args=(reading, server.loop, inbox), daemon=True).start()
    try:
        while (body := await inbox.get()) is not None:
            await server.protocol.receive(body)
    finally:
        server.engine.stop()
    return 0 if server.protocol.is_shut_down else 1


def _listen(stream: BinaryIO, loop: asyncio.AbstractEventLoop, inbox: Inbox) -> None:
    # The loop refuses with a RuntimeError once it has closed.
    with suppress(RuntimeError):
        try:
            for body in read_bodies(stream):
                loop.call_soon_threadsafe(inbox.put_nowait, body)
        finally:
            loop.call_soon_threadsafe(inbox.put_nowait, None)


def _watch(server: Server, inbox: Inbox, client: int | None) -> None:
    server.loop.call_later(_WATCH_SECONDS, _watch, server, inbox, client)
    if client and not _is_running(client):
        inbox.put_nowait(None)
    elif not server.protocol.is_shut_down:
        configuration.notice_changed_files(server, server.buffers.values())


def _is_running(process: int | None) -> bool:
    # On Windows, signal 0 is Ctrl+C. There the end of standard input is the only sign.
    if sys.platform == "win32" or not process or process < 0:
        return False
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
