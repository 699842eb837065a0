import subprocess
import sys
from pathlib import Path

import pytest

TEXT = "The pump doesn't start."
FAULTS = """
from formalist.language.analysis import Analysis
from formalist.rules import review

def fail_on(word, function):
    def failing(*args):
        analysis = getattr(args[0], "analysis", None)
        text = " ".join(block.text for block in (analysis.blocks if analysis else args[0]))
        print("stray output")
        if word in text:
            raise ValueError(text)
        return function(*args)
    return failing

review.flag_contractions = fail_on("zebra", review.flag_contractions)
review.Analysis = fail_on("yak", Analysis)
"""


def error_of(client, request):
    return client.answer(request)["error"]["code"]


def test_the_life_cycle_is_kept_in_order(start):
    client = start()
    assert error_of(client, client.ask("textDocument/hover")) == -32002
    client.open(TEXT)
    client.initialize({})
    assert error_of(client, client.ask("initialize", capabilities={})) == -32600
    assert client.open(TEXT).flagged() == ["doesn't"]
    assert client.request("shutdown") is None
    assert error_of(client, client.ask("textDocument/hover")) == -32600
    client.notify("exit")
    assert client.ended() == (0, "")


def test_the_server_ends_when_its_input_does_even_in_the_middle_of_a_lint(start):
    client = start().initialize({})
    client.open("\n\n".join(f"Pump {number} doesn't start." for number in range(20000)))
    client.process.stdin.close()
    assert client.ended() == (1, "")


@pytest.mark.skipif(sys.platform == "win32", reason="only the end of input tells on Windows")
def test_the_server_ends_when_its_editor_dies(start):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
        client = start().initialize({}, processId=editor.pid)
        editor.communicate(b"\n")
    assert client.ended() == (1, "")


@pytest.mark.parametrize(
    ("message", "request_id", "code"),
    [
        (b"{not json", None, -32700),
        (b"\xff\xfe\x00", None, -32700),
        (b"[" * 5000, None, -32700),
        ([1, 2], None, -32600),
        ({"id": "a", "method": "textDocument/hover"}, "a", -32600),
        ({"jsonrpc": "2.0", "id": "b"}, "b", -32600),
        ({"jsonrpc": "2.0", "id": "c", "method": "textDocument/rename"}, "c", -32601),
        ({"jsonrpc": "2.0", "id": "d", "method": "textDocument/hover", "params": 3}, "d", -32602),
        ({"jsonrpc": "2.0", "id": "e", "method": "formalist/report", "params": {}}, "e", -32602),
    ],
    ids=range(9),
)
def test_a_malformed_request_is_refused(bare, message, request_id, code):
    bare.send(message)
    assert error_of(bare, request_id) == code
    assert bare.open(TEXT).flagged() == ["doesn't"]


@pytest.mark.parametrize(
    "data",
    [
        b"stray line\n",
        b"Content-Length: many\r\n\r\n{}",
        b"Content-Length: 99999999999999\r\n\r\n{}",
        b"Content-Length: 0\r\n\r\n",
        b'Content-Length: 5\r\n\r\n{"longer": "than was said"}',
        b"content-length:2\nContent-Type: text\n\n{}",
    ],
)
def test_the_next_message_is_found_after_broken_framing(bare, data):
    bare.write(data)
    assert bare.open(TEXT).flagged() == ["doesn't"]


def test_stray_notifications_and_answers_pass_in_silence(bare):
    bare.notify("textDocument/didOpen", textDocument=3)
    bare.notify("$/cancelRequest", id="unknown")
    bare.notify("$/setTrace", value="off")
    bare.notify("unheard/of", a=1)
    bare.send({"jsonrpc": "2.0", "id": "unasked", "result": 1})
    assert bare.open(TEXT).flagged() == ["doesn't"]
    assert bare.messages() == []


def test_a_document_that_is_not_open_has_nothing(bare):
    document = bare.open(TEXT)
    document.close()
    document.change((0, 0, "x"))
    document.close()
    assert (document.hover("pump"), document.actions("doesn't")) == (None, {})
    assert document.pull()["items"] == []
    assert bare.messages() == []


def test_a_request_can_be_cancelled_and_the_checking_goes_on(puller):
    document = puller.open("\n\n".join(f"Valve {number} isn't open." for number in range(1500)))
    request = puller.ask("textDocument/diagnostic", textDocument=document.name)
    puller.notify("$/cancelRequest", id=request)
    assert error_of(puller, request) == -32800
    assert len(document.pull()["items"]) == 1500


def test_a_fault_costs_one_rule_or_one_block_and_the_log_holds_no_text(start):
    client = start(FAULTS).initialize({})
    assert client.open("The zebra doesn't need more info.").flagged() == ["info"]
    assert client.open(f"The yak doesn't move.\n\n{TEXT}").flagged() == ["doesn't"]
    client.notify("textDocument/didChange", textDocument="The walrus", contentChanges=3)
    [message] = client.messages()
    assert client.log_file in message
    client.notify("exit")
    status, errors = client.ended()
    log = Path(client.log_file).read_text("utf-8")
    assert status == 1
    assert log.count("Checking failed: ValueError") == 2
    assert [word for word in ("zebra", "yak", "walrus") if word in log + errors] == []


def test_the_server_needs_no_writable_home(start, tmp_path):
    (file := tmp_path / "file").touch()
    names = ("HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_APPDATA")
    client = start(**dict.fromkeys(names, str(file))).initialize({})
    document = client.open("The form asks for more info.")
    document.apply(document.actions("info")["Allow 'info' for this user"])
    assert document.flagged() == ["info"]
    [message] = client.messages()
    assert str(file) in message
