"""A client of the real server, over its standard input and output.

It shares no code with the server, and holds every answer against the protocol's own types.
"""

import json
import os
import re
import subprocess
import sys
import time
from itertools import count
from queue import Queue
from threading import Thread
from unittest import mock

import pytest
from lsprotocol import converters, types

from formalist.lsp.log import log_file
from formalist.settings import user_settings_file

PATIENCE = 60
CONVERTER = converters.get_converter()
PUBLISH = "textDocument/publishDiagnostics"
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
CAPABLE = {
    "textDocument": {"hover": {"contentFormat": ["markdown", "plaintext"]}},
    "workspace": {"configuration": True, "workspaceEdit": {"documentChanges": True}},
    "experimental": {"formalistStatus": True},
}


class Client:
    def __init__(self, home, prelude="", **variables):
        """`prelude` is Python that runs in the server's process before it starts."""
        self.home = home
        folders = ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "HOME")
        windows = ("WIN_PD_OVERRIDE_APPDATA", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
        environment = {**os.environ, **dict.fromkeys(folders + windows, str(home)), **variables}
        with mock.patch.dict(os.environ, environment):
            self.user_file, self.log_file = user_settings_file(), log_file()
        program = f"{prelude}\nfrom formalist.cli import main\nmain()"
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, "server"],
            env=environment,
            **dict.fromkeys(("stdin", "stdout", "stderr"), pipe),
        )
        self.encoding = "utf-16"
        self.settings = {}
        """What to answer when asked for settings, by the start of a document's address."""
        self.seen = []
        self._numbers = count(1)
        self._inbox = Queue()
        Thread(target=self._listen, daemon=True).start()

    def initialize(self, capabilities, **params):
        result = self.request("initialize", capabilities=capabilities, **params)
        self.capabilities = result["capabilities"]
        self.encoding = self.capabilities["positionEncoding"]
        self.notify("initialized")
        return self

    def _listen(self):
        stream = self.process.stdout
        while header := stream.readline():
            length = int(re.fullmatch(rb"Content-Length: (\d+)\r\n", header)[1])
            while stream.readline().strip():
                pass
            self._inbox.put(json.loads(stream.read(length)))
        self._inbox.put(None)

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, message):
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))

    def notify(self, method, **params):
        message = {"jsonrpc": "2.0", "method": method}
        self.send(message if method == "exit" else {**message, "params": params})

    def ask(self, method, **params):
        number = next(self._numbers)
        self.send({"jsonrpc": "2.0", "id": number, "method": method, "params": params or None})
        return number

    def answer(self, number):
        return self.wait(lambda message: "method" not in message and message["id"] == number)

    def request(self, method, **params):
        answer = self.answer(self.ask(method, **params))
        assert "error" not in answer
        if method in types.METHOD_TO_TYPES:
            CONVERTER.structure(answer, types.METHOD_TO_TYPES[method][1])
        return answer["result"]

    def wait(self, wanted):
        """Take the first message that is wanted, whether or not it has arrived yet."""
        deadline = time.monotonic() + PATIENCE
        for place in count():
            if place == len(self.seen):
                self._receive(deadline - time.monotonic())
            if wanted(self.seen[place]):
                return self.seen.pop(place)
        raise AssertionError

    def _receive(self, seconds):
        message = self._inbox.get(timeout=max(seconds, 0))
        assert message, self.process.stderr.read().decode()
        method = message.get("method")
        if method in types.METHOD_TO_TYPES:
            CONVERTER.structure(message, types.METHOD_TO_TYPES[method][0])
        if method and "id" in message:
            result = None
            if method == "workspace/configuration":
                uri = message["params"]["items"][0]["scopeUri"]
                result = [next((v for k, v in self.settings.items() if uri.startswith(k)), None)]
            self.send({"jsonrpc": "2.0", "id": message["id"], "result": result})
        self.seen.append(message)

    def notified(self, method, **values):
        return self.wait(
            lambda message: (
                message.get("method") == method
                and values.items() <= (message.get("params") or {}).items()
            )
        ).get("params")

    def taken(self, method):
        """Take all that the server has sent of one method so far."""
        self.answer(self.ask("formalist/nothing"))
        found = [message.get("params") for message in self.seen if message.get("method") == method]
        self.seen = [message for message in self.seen if message.get("method") != method]
        return found

    def messages(self):
        return [params["message"] for params in self.taken("window/showMessage")]

    def open(self, text, where=None, language="markdown"):
        where = where or f"untitled:{next(self._numbers)}"
        return Document(self, where if isinstance(where, str) else where.as_uri(), language, text)

    def ended(self):
        """The exit status, and all that went to standard error."""
        return self.process.wait(PATIENCE), self.process.stderr.read().decode()

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stderr.close()


class Document:
    def __init__(self, client, uri, language, text):
        self.client, self.uri, self.text, self.version = client, uri, text, 1
        self.name = {"uri": uri}
        item = {"uri": uri, "languageId": language, "version": 1, "text": text}
        client.notify("textDocument/didOpen", textDocument=item)

    def position(self, offset):
        codec, size = CODECS[self.client.encoding]
        lines = re.split(r"\r\n|\r|\n", self.text[:offset])
        units = len(lines[-1].encode(codec, "surrogatepass")) // size
        return {"line": len(lines) - 1, "character": units}

    def offset(self, position):
        codec, size = CODECS[self.client.encoding]
        starts = [0, *(match.end() for match in re.finditer(r"\r\n|\r|\n", self.text))]
        rest = self.text[starts[position["line"]] :].encode(codec, "surrogatepass")
        before = rest[: position["character"] * size].decode(codec, "surrogatepass")
        return starts[position["line"]] + len(before)

    def span(self, range):
        return self.offset(range["start"]), self.offset(range["end"])

    def under(self, range):
        return self.text[slice(*self.span(range))]

    def change(self, *edits):
        """Each edit is a start, an end and a text, in the text that the one before has left."""
        changes = []
        for start, end, text in edits:
            span = {"start": self.position(start), "end": self.position(end)}
            changes.append({"range": span, "text": text})
            self.text = self.text[:start] + text + self.text[end:]
        self.send_changes(changes)

    def send_changes(self, changes):
        self.version += 1
        document = {**self.name, "version": self.version}
        self.client.notify("textDocument/didChange", textDocument=document, contentChanges=changes)

    def close(self):
        self.client.notify("textDocument/didClose", textDocument=self.name)

    def diagnostics(self):
        """The next that are published for the latest version."""
        return self.client.notified(PUBLISH, uri=self.uri, version=self.version)["diagnostics"]

    def flagged(self, diagnostics=None):
        found = self.diagnostics() if diagnostics is None else diagnostics
        return [self.under(each["range"]) for each in found if each["code"] != "informal-sentence"]

    def pull(self, **params):
        return self.client.request("textDocument/diagnostic", textDocument=self.name, **params)

    def hover(self, words):
        position = self.position(self.text.index(words))
        return self.client.request("textDocument/hover", textDocument=self.name, position=position)

    def actions(self, words, **context):
        """By title, for a cursor at the start of the words."""
        position = self.position(self.text.index(words))
        actions = self.client.request(
            "textDocument/codeAction",
            textDocument=self.name,
            range={"start": position, "end": position},
            context={"diagnostics": [], **context},
        )
        return {action["title"]: action for action in actions}

    def apply(self, action):
        if command := action.get("command"):
            name, arguments = command["command"], command["arguments"]
            assert name in self.client.capabilities["executeCommandProvider"]["commands"]
            self.client.request("workspace/executeCommand", command=name, arguments=arguments)
            return
        if "changes" in action["edit"]:
            edits = action["edit"]["changes"][self.uri]
        else:
            [change] = action["edit"]["documentChanges"]
            assert change["textDocument"] == {**self.name, "version": self.version}
            edits = change["edits"]
        placed = [(*self.span(edit["range"]), edit["newText"]) for edit in edits]
        self.change(*sorted(placed, reverse=True))


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """Servers that tests share, by name, since one takes most of a second to start."""
    clients = {}

    def get(name, capabilities):
        if name not in clients:
            clients[name] = Client(tmp_path_factory.mktemp(name)).initialize(capabilities)
        return clients[name]

    yield get
    for client in clients.values():
        client.stop()


def _tidied(client):
    opened = []
    with mock.patch.object(client, "open", _recording(client.open, opened)):
        yield client
    for document in opened:
        document.close()
    client.settings = {}
    client.user_file.unlink(missing_ok=True)
    client.notify("workspace/didChangeConfiguration", settings=None)
    client.messages()
    client.seen.clear()


def _recording(function, results):
    def record(*args, **kwargs):
        results.append(function(*args, **kwargs))
        return results[-1]

    return record


@pytest.fixture
def client(running):
    """It is pushed to, counts in UTF-16, shows Markdown and answers questions about settings."""
    yield from _tidied(running("capable", CAPABLE))


@pytest.fixture
def bare(running):
    """It announces nothing but UTF-8."""
    yield from _tidied(running("bare", {"general": {"positionEncodings": ["utf-8"]}}))


@pytest.fixture
def puller(running):
    """It pulls its diagnostics, and counts in UTF-32."""
    capabilities = {
        "general": {"positionEncodings": ["utf-32"]},
        "textDocument": {"diagnostic": {}},
        "workspace": {"diagnostics": {"refreshSupport": True}},
    }
    yield from _tidied(running("puller", capabilities))


@pytest.fixture
def start(tmp_path_factory):
    """Start a server for this test alone. It is not yet initialised."""
    clients = []
    yield _recording(lambda *a, **k: Client(tmp_path_factory.mktemp("home"), *a, **k), clients)
    for client in clients:
        client.stop()
