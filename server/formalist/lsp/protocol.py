"""What pygls leaves to a server: refusing bad messages, and sending large ones quickly."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any

from lsprotocol import types
from pygls import exceptions
from pygls.protocol import LanguageServerProtocol

from formalist.lsp.log import LOG


class Protocol(LanguageServerProtocol):
    def _register_builtin_features(self) -> None:
        """Keep only the life cycle. pygls breaks lines where editors do not, so text is ours."""
        super()._register_builtin_features()  # type: ignore[no-untyped-call]
        kept = (
            types.INITIALIZE,
            types.SHUTDOWN,
            types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS,
            types.WORKSPACE_EXECUTE_COMMAND,
        )
        for method in self.fm.builtin_features.keys() - kept:
            del self.fm.builtin_features[method]

    @property
    def is_shut_down(self) -> bool:
        return self._shutdown

    async def receive(self, body: bytes) -> None:
        """Handle one message. A request always gets an answer, however malformed it is."""
        try:
            message = json.loads(body.decode(errors="replace"))
        except (ValueError, RecursionError):
            self._refuse(None, exceptions.JsonRpcParseError())
            return
        if not isinstance(message, dict):
            self._refuse(None, exceptions.JsonRpcInvalidRequest())
            return
        try:
            self._check_order(message)
            self.handle_message(self.structure_message(message))
            if "id" in message:
                # Let the handler see the document before any later edit is applied to it.
                await asyncio.sleep(0)
        except exceptions.JsonRpcException as error:
            if "id" in message and "result" not in message and "error" not in message:
                self._refuse(message["id"], error)
        except Exception:
            LOG.exception("A message could not be handled")

    def notify_plainly(self, method: str, params: Mapping[str, object]) -> None:
        """Send plain JSON values. To convert 500 typed diagnostics takes longer than to lint."""
        self._send_data({"jsonrpc": self.VERSION, "method": method, "params": params})

    def _check_order(self, message: Mapping[str, Any]) -> None:
        if message.get("jsonrpc") != self.VERSION:
            raise exceptions.JsonRpcInvalidRequest
        method = message.get("method")
        if method == types.EXIT or "result" in message or "error" in message:
            return
        if self._shutdown or not isinstance(method, str):
            raise exceptions.JsonRpcInvalidRequest
        if self._workspace is None and method != types.INITIALIZE:
            raise exceptions.JsonRpcServerNotInitialized
        if self._workspace is not None and method == types.INITIALIZE:
            raise exceptions.JsonRpcInvalidRequest
        if "id" in message and method not in {*self.fm.features, *self.fm.builtin_features}:
            raise exceptions.JsonRpcMethodNotFound

    def _refuse(self, request: object, error: exceptions.JsonRpcException) -> None:
        LOG.warning("Refused a message: %s", error.MESSAGE)
        refusal = {"code": error.CODE, "message": error.MESSAGE}
        self._send_data({"jsonrpc": self.VERSION, "id": request, "error": refusal})
