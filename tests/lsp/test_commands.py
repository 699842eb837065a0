import codecs
import tomllib

import pytest

from formalist.errors import FormalistError
from formalist.lsp.settings_edit import add_to_list

TEXT = "The form asks for more info. The pump doesn't start."
ALLOW = "Allow 'info' in this project"


def opened(client, path):
    document = client.open(TEXT, path)
    assert document.flagged() == ["info", "doesn't"]
    return document


def test_allowing_a_word_keeps_the_files_comments_and_reaches_every_document(bare, tmp_path):
    file = tmp_path / ".formalist.toml"
    file.write_text('# House style\nallow = [\n    "kids",  # our subject\n]\n')
    document, other = opened(bare, tmp_path / "a.md"), opened(bare, tmp_path / "deep" / "b.md")
    document.apply(document.actions("info")[ALLOW])
    assert document.flagged() == other.flagged() == ["doesn't"]
    assert (
        file.read_text() == '# House style\nallow = [\n    "kids",  # our subject\n    "info",\n]\n'
    )


def test_a_new_settings_file_goes_in_the_documents_own_workspace_folder(bare, tmp_path):
    folders = [{"uri": (tmp_path / name).as_uri(), "name": name} for name in ("one", "two")]
    bare.notify("workspace/didChangeWorkspaceFolders", event={"added": folders, "removed": []})
    document = opened(bare, tmp_path / "two" / "chapters" / "a.md")
    document.apply(document.actions("info")[ALLOW])
    bare.notify("workspace/didChangeWorkspaceFolders", event={"added": [], "removed": folders})
    assert list(tmp_path.rglob("*.toml")) == [tmp_path / "two" / ".formalist.toml"]
    assert document.flagged() == ["doesn't"]


def test_allowing_for_the_user_writes_nothing_in_the_project(bare, tmp_path):
    document = opened(bare, tmp_path / "a.md")
    document.apply(document.actions("info")["Allow 'info' for this user"])
    assert document.flagged() == ["doesn't"]
    assert tomllib.loads(bare.user_file.read_text()) == {"allow": ["info"]}
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "text", ["The kids were tested.", "The board put it off.", "Doesn’t the pump start?"]
)
def test_an_allowed_finding_goes_whatever_its_form(bare, text):
    document = bare.open(text)
    [flagged] = document.flagged()
    [allow] = [action for title, action in document.actions(flagged).items() if "Allow" in title]
    document.apply(allow)
    assert document.flagged() == []


def test_turning_a_rule_off_uses_the_table_in_pyproject(bare, tmp_path):
    file = tmp_path / "pyproject.toml"
    file.write_text('[tool.formalist]  # ours\nlevel = 2\n\n[tool.other]\nignore = ["x"]\n')
    document = opened(bare, tmp_path / "a.md")
    document.apply(document.actions("doesn't")["Turn off contraction in this project"])
    assert document.flagged() == ["info"]
    assert "# ours" in file.read_text()
    assert tomllib.loads(file.read_text())["tool"] == {
        "formalist": {"level": 2, "ignore": ["contraction"]},
        "other": {"ignore": ["x"]},
    }


def test_a_rule_that_stays_on_is_explained(client, tmp_path):
    client.settings = {"": {"select": ["contraction", "abbreviation"]}}
    document = opened(client, tmp_path / "a.md")
    document.apply(document.actions("doesn't")["Turn off contraction in this project"])
    [message] = client.messages()
    assert "the editor's settings" in message


def test_a_broken_settings_file_is_left_alone(bare, tmp_path):
    file = tmp_path / ".formalist.toml"
    file.write_text("allow = [")
    document = opened(bare, tmp_path / "a.md")
    document.apply(document.actions("info")[ALLOW])
    assert "correct it first" in bare.messages()[-1]
    assert file.read_text() == "allow = ["


@pytest.mark.parametrize("arguments", [[], ["untitled:none", "contraction"], ["x", "y", "z"]])
def test_wrong_arguments_are_refused(bare, arguments):
    request = bare.ask(
        "workspace/executeCommand", command="formalist.turnOffRule", arguments=arguments
    )
    assert bare.answer(request)["error"]["code"] == -32602


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", 'allow = ["it\'s"]\n'),
        ("# No line end", '# No line end\nallow = ["it\'s"]\n'),
        ("level = 2", 'level = 2\nallow = ["it\'s"]\n'),
        ('allow = "kids" # one\n', 'allow = ["kids", "it\'s"] # one\n'),
        ('allow = ["it\'s"]\n', 'allow = ["it\'s"]\n'),
        ("[pairs]\nx = 'y'\n", "allow = [\"it's\"]\n\n[pairs]\nx = 'y'\n"),
        ("[tool.formalist]\n", '[tool.formalist]\nallow = ["it\'s"]\n'),
    ],
)
def test_a_value_is_added_wherever_the_list_stands(tmp_path, before, after):
    file = tmp_path / ".formalist.toml"
    file.write_bytes(before.encode())
    add_to_list(file, "allow", "it's")
    assert file.read_bytes().decode() == after


@pytest.mark.parametrize(
    "before",
    [
        "[tool]\nformalist = { level = 2 }\n",
        "[tool]\nformalist.level = 2\n",
        "tool.formalist.level = 2\n[project]\nname = 'a'\n",
        "[tool.formalist.pairs]\nx = 'y'\n",
        "[tool.formalist]\nlevel = 2\n[project]\n[[tool.formalist.overrides]]\nlevel = 1\n",
        "[tool.a]\nb = 1\n[project]\nname = 'a'\n[tool.formalist]\nallow = []\n",
    ],
)
def test_any_way_of_writing_the_table_in_pyproject_is_understood(tmp_path, before):
    file = tmp_path / "pyproject.toml"
    file.write_text(before)
    add_to_list(file, "allow", "info")
    expected = tomllib.loads(before)
    expected["tool"]["formalist"]["allow"] = ["info"]
    assert tomllib.loads(file.read_text()) == expected


@pytest.mark.parametrize(
    ("mark", "codec"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (b"", "cp1252")],
)
def test_the_encoding_and_line_ends_are_kept(tmp_path, mark, codec):
    file = tmp_path / ".formalist.toml"
    file.write_bytes(mark + "# Zoë’s list\r\n".encode(codec))
    add_to_list(file, "allow", "info")
    assert file.read_bytes() == mark + '# Zoë’s list\r\nallow = ["info"]\r\n'.encode(codec)


def test_a_key_that_is_no_list_is_refused(tmp_path):
    file = tmp_path / ".formalist.toml"
    file.write_text("allow = 3\n")
    with pytest.raises(FormalistError, match="'allow' must be a list"):
        add_to_list(file, "allow", "info")
