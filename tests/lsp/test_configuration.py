import pytest

TEXT = "The form asks for more info. The pump doesn't start."
BOTH = ["info", "doesn't"]


def test_each_folder_has_its_own_settings_file(client, tmp_path):
    for name, settings in (("one", 'allow = ["info"]'), ("two é", 'ignore = ["contraction"]')):
        (tmp_path / name).mkdir()
        (tmp_path / name / ".formalist.toml").write_text(settings)
    assert client.open(TEXT, tmp_path / "one" / "a.md").flagged() == ["doesn't"]
    assert client.open(TEXT, tmp_path / "two é" / "a.md").flagged() == ["info"]


def test_each_folder_has_its_own_editor_settings(client, tmp_path):
    client.settings = {(tmp_path / "one").as_uri(): {"allow": ["info"]}}
    one, two = (client.open(TEXT, tmp_path / name / "a.md") for name in ("one", "two"))
    assert (one.flagged(), two.flagged()) == (["doesn't"], BOTH)
    client.settings = {(tmp_path / "two").as_uri(): {"enable": False}}
    client.notify("workspace/didChangeConfiguration", settings=None)
    assert (one.flagged(), two.flagged()) == (BOTH, [])


def test_the_editors_settings_add_to_the_files(client, tmp_path):
    (tmp_path / ".formalist.toml").write_text('allow = ["info"]')
    client.settings = {"": {"ignore": ["contraction"], "profile": None, "path": "", "trace": {}}}
    assert client.open(TEXT, tmp_path / "a.md").flagged() == []
    assert client.messages() == []


@pytest.mark.parametrize("settings", [{"formalist": {"allow": ["info"]}}, {"allow": ["info"]}])
def test_settings_may_be_pushed_with_or_without_the_servers_name(bare, settings):
    document = bare.open(TEXT)
    assert document.flagged() == BOTH
    bare.notify("workspace/didChangeConfiguration", settings=settings)
    assert document.flagged() == ["doesn't"]


def test_another_servers_settings_are_passed_over(bare):
    bare.notify("workspace/didChangeConfiguration", settings={"texlab": {"build": True}})
    assert bare.open(TEXT).flagged() == BOTH
    assert bare.messages() == []


def test_first_settings_and_the_first_folder_serve_an_untitled_buffer(start, tmp_path):
    (tmp_path / ".formalist.toml").write_text('allow = ["info"]')
    options = {"ignore": ["contraction"]}
    client = start().initialize({}, rootUri=tmp_path.as_uri(), initializationOptions=options)
    assert client.open(f"{TEXT} The kids left.").flagged() == ["kids"]


def test_a_notebooks_cell_has_the_notebooks_settings(client, tmp_path):
    (tmp_path / ".formalist.toml").write_text('allow = ["info"]')
    cell = (tmp_path / "a.ipynb").as_uri().replace("file://", "vscode-notebook-cell:") + "#W0s"
    assert client.open(TEXT, cell).flagged() == ["doesn't"]


def test_a_changed_file_is_noticed_with_no_word_from_the_editor(bare, tmp_path):
    document = bare.open(TEXT, tmp_path / "a.md")
    assert document.flagged() == BOTH
    (tmp_path / ".formalist.toml").write_text('allow = ["info"]')
    assert document.flagged() == ["doesn't"]
    (tmp_path / ".formalist.toml").unlink()
    assert document.flagged() == BOTH
    bare.user_file.parent.mkdir(parents=True, exist_ok=True)
    bare.user_file.write_text('ignore = ["contraction"]')
    assert document.flagged() == ["info"]


def test_an_excluded_file_is_not_checked(client, tmp_path):
    (tmp_path / ".formalist.toml").write_text('exclude = ["notes/"]')
    document = client.open(TEXT, tmp_path / "notes" / "a.md")
    assert document.flagged() == []
    assert document.hover("info") is None


@pytest.mark.parametrize(
    "settings", ["allow = [", 'alow = ["info"]', 'data = "missing"', 'baseline = "missing.json"']
)
def test_a_broken_file_gives_one_message_and_linting_goes_on(client, tmp_path, settings):
    (tmp_path / ".formalist.toml").write_text(settings)
    one, two = (client.open(TEXT, tmp_path / name) for name in ("a.md", "b.md"))
    assert one.flagged() == two.flagged() == BOTH
    one.change((0, 0, "\n"))
    assert one.flagged() == BOTH
    assert one.hover("info")
    [message] = client.messages()
    assert tmp_path.name in message


def test_the_last_sound_settings_hold_while_a_file_is_broken(client, tmp_path):
    document = client.open(TEXT, tmp_path / "a.md")
    for settings in ('allow = ["info"]', "allow = [") * 2:
        (tmp_path / ".formalist.toml").write_text(settings)
        document.change((0, 0, "\n"))
        assert document.flagged() == ["doesn't"]
        assert len(client.messages()) == (settings == "allow = [")


@pytest.mark.parametrize("settings", [{"profile": "acadmic"}, {"hover": "finding"}])
def test_broken_editor_settings_leave_the_files_in_force(client, tmp_path, settings):
    (tmp_path / ".formalist.toml").write_text('allow = ["info"]')
    client.settings = {"": settings}
    assert client.open(TEXT, tmp_path / "a.md").flagged() == ["doesn't"]
    [message] = client.messages()
    assert "the editor's settings" in message
    assert "did you mean" in message
