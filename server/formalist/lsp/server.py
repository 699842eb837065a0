"""The state that the features share, and keeping each document's analysis fresh."""

import asyncio
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from formalist.errors import FormalistError
from formalist.lsp.analysis import Analyser, Analysis
from formalist.lsp.buffer import Buffer, path_of
from formalist.lsp.engine import Engine
from formalist.lsp.log import LOG, log_file
from formalist.lsp.protocol import Protocol
from formalist.lsp.setup import Setup, with_shipped_data
from formalist.positions import Encoding
from formalist.version import VERSION


class Server(LanguageServer):
    protocol: Protocol

    def __init__(self) -> None:
        super().__init__("formalist", VERSION, protocol_cls=Protocol)
        self.loop = asyncio.get_running_loop()
        self.engine = Engine(self.report_fault)
        self.buffers: dict[str, Buffer] = {}
        self.listeners: list[Callable[[Server, Buffer, Analysis], None]] = []
        """Each is told of every analysis that is still the latest when it is finished."""
        self.first_settings: Mapping[str, object] = {}
        self.pushed_settings: Mapping[str, object] = {}
        self.told: set[str] = set()
        self.refresh: asyncio.TimerHandle | None = None
        self._results = count(1)

    @property
    def encoding(self) -> Encoding:
        return types.PositionEncodingKind(self.workspace.position_encoding).value

    def supports(self, capability: str) -> bool:
        """Whether the client announced something, such as "workspace.configuration"."""
        value: object = self.client_capabilities
        for name in capability.split("."):
            value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
        return bool(value)

    def folder_of(self, buffer: Buffer) -> Path | None:
        """The innermost workspace folder that holds a file, or the first if there is no file."""
        uris = [folder.uri for folder in self.workspace.folders.values()]
        folders = [
            path for uri in uris or [self.workspace.root_uri or ""] if (path := path_of(uri))
        ]
        if buffer.path is None:
            return next(iter(folders), None)
        return next((parent for parent in buffer.path.parents if parent in folders), None)

    def place_of(self, buffer: Buffer) -> Path | None:
        """Where the search for a document's settings begins."""
        return buffer.path or self.folder_of(buffer)

    def adopt(self, buffer: Buffer, setup: Setup) -> None:
        buffer.setup = setup
        last, buffer.analyser = buffer.analyser, None
        if buffer.format and setup.enabled:
            buffer.analyser = Analyser(self.engine, buffer.format, setup, last)
        self.check(buffer)

    def check(self, buffer: Buffer) -> None:
        """Check the latest text, and give up on any older one."""
        buffer.analysis = None
        if buffer.checking:
            buffer.checking.cancel()
        if buffer.setup:
            buffer.checking = self.loop.create_task(self._check(buffer, buffer.setup))

    async def _check(self, buffer: Buffer, setup: Setup) -> None:
        analysis = Analysis(buffer.text, setup)
        try:
            if buffer.analyser:
                analysis = await buffer.analyser.analyse(buffer.text)
        except FormalistError as error:
            self.tell(str(error))
            if setup.settings.policy.data:
                self.adopt(buffer, with_shipped_data(setup))
                return
        except Exception as error:
            self.report_fault(error)
        buffer.analysis, buffer.result = analysis, next(self._results)
        for listener in self.listeners:
            listener(self, buffer, analysis)

    def tell(self, problem: str) -> None:
        """Show a message, unless it has been shown already."""
        if problem not in self.told:
            self.told.add(problem)
            self.show(problem)

    def show(self, problem: str) -> None:
        # VS Code would turn "[text](address)" in a quoted setting into a link.
        message = "Formalist: " + problem.replace("](", "] (")
        self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))

    def report_fault(self, error: BaseException) -> None:
        """Log a fault of our own, and say so once. Any thread may call this."""
        LOG.error("Checking failed", exc_info=error)
        self.loop.call_soon_threadsafe(
            self.tell, f"a fault in the program may have hidden some findings; see {log_file()}"
        )

    def report_server_error(self, error: Exception, source: object) -> None:
        LOG.exception("A handler failed")
