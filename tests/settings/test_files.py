import pytest

from formalist.errors import FormalistError
from formalist.settings import Settings, clear_cache, find_settings_file, settings_for


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def test_the_nearest_file_alone_applies(tmp_path):
    write(tmp_path / ".formalist.toml", 'allow = ["far"]')
    near = write(tmp_path / "a/pyproject.toml", '[tool.formalist]\nallow = ["near"]')
    assert find_settings_file(tmp_path / "a/b/c.md") == find_settings_file(near.parent) == near
    assert settings_for(tmp_path / "a/b/c.md").policy.allow == {"near"}
    assert settings_for(tmp_path / "a/../c.md").policy.allow == {"far"}


@pytest.mark.parametrize("other", ['[project]\ndependencies = ["formalist"]', "[broken"])
def test_another_tools_pyproject_is_passed_over(tmp_path, other):
    own = write(tmp_path / ".formalist.toml", "")
    write(tmp_path / "a/pyproject.toml", other)
    assert find_settings_file(tmp_path / "a/c.md") == own


def test_our_own_file_wins_in_one_folder_and_may_keep_the_heading(tmp_path):
    write(tmp_path / ".formalist.toml", '[tool.formalist]\nallow = ["own"]')
    write(tmp_path / "pyproject.toml", '[tool.formalist]\nallow = ["shared"]')
    assert settings_for(tmp_path).policy.allow == {"own"}


def test_the_project_lies_over_the_user_and_lists_add_up(tmp_path, user_file):
    write(user_file, 'allow = ["kids"]\nspelling = "british"\nlevel = 3\n[pairs]\nx = "a"\ny = "b"')
    write(tmp_path / ".formalist.toml", 'allow = ["info"]\nlevel = 1\n[pairs]\nx = "c"')
    chosen = settings_for(tmp_path / "a.md")
    assert chosen.policy.allow == {"kids", "info"}
    assert (chosen.spelling, chosen.policy.level) == ("british", 1)
    assert [pair.alternatives for pair in chosen.policy.pairs] == [("c",), ("b",)]
    assert settings_for(None).policy.allow == {"kids"}
    assert settings_for(tmp_path / "a.md", files=[]) == Settings()


def test_a_higher_layer_can_bring_back_an_ignored_rule(tmp_path):
    write(tmp_path / ".formalist.toml", 'ignore = ["contraction"]')
    assert settings_for(tmp_path, {"select": ["contraction"]}).policy.rules == {"contraction"}


def test_naming_a_profile_cancels_a_lower_select_but_not_a_lower_ignore(tmp_path):
    write(tmp_path / ".formalist.toml", 'select = ["contraction"]\nignore = ["vague-word"]')
    rules = settings_for(tmp_path, {"profile": "academic"}).policy.rules
    assert {"exclamation", "phrasal-verb"} <= rules
    assert "vague-word" not in rules


def test_overrides_apply_in_order_to_the_paths_that_they_name(tmp_path):
    write(
        tmp_path / ".formalist.toml",
        """
        [[overrides]]
        paths = ["letters/", "!letters/legal.md"]
        profile = "business"
        severity = { contraction = "hint" }

        [[overrides]]
        paths = ["*.tex"]
        severity = { contraction = "error" }
        """,
    )
    assert settings_for(tmp_path / "letters/2024/a.md").policy.allow_courtesy
    assert settings_for(tmp_path / "letters/a.md").severity("contraction") == "hint"
    assert settings_for(tmp_path / "letters/a.tex").severity("contraction") == "error"
    assert settings_for(tmp_path / "letters/legal.md") == Settings()


def test_paths_are_relative_to_the_file_and_not_the_working_folder(tmp_path):
    write(tmp_path / ".formalist.toml", 'data = "built"\nexclude = ["./old", "/top.md"]')
    chosen = settings_for(tmp_path / "a/b.md")
    assert chosen.policy.data == tmp_path / "built"
    assert chosen.excludes(tmp_path / "old/x.md") and chosen.excludes(tmp_path / "top.md")
    assert not chosen.excludes(tmp_path / "a/top.md")
    assert not chosen.excludes(tmp_path / "a/old/x.md")
    assert not chosen.excludes(tmp_path.parent / "old/x.md")


def test_the_users_patterns_apply_everywhere(tmp_path, user_file):
    write(user_file, 'exclude = ["todo.md"]')
    assert settings_for(tmp_path).excludes(tmp_path / "todo.md")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / ".formalist.toml").write_bytes('# Ours\r\nallow = ["café"]\r\n'.encode(encoding))
    assert settings_for(tmp_path).policy.allow == {"café"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nallow = [kids]", "line 2"),
        ("allow = [“kids”]", "straight quotation marks"),
        ('data = "C:\\Users\\me"', "forward slashes"),
        ("allow =\xa0[]", "non-breaking space"),
        ("alow = []", "did you mean 'allow'"),
        ("allow = " + "[" * 5000, "nested too deeply"),
    ],
)
def test_a_fault_names_the_file(tmp_path, text, message):
    path = write(tmp_path / ".formalist.toml", text)
    with pytest.raises(FormalistError, match=message) as raised:
        settings_for(tmp_path)
    assert str(raised.value).startswith(f"{path}: ")


def test_a_change_is_seen_once_the_cache_is_cleared(tmp_path):
    assert settings_for(tmp_path) == Settings()
    write(tmp_path / ".formalist.toml", "level = 3")
    clear_cache()
    assert settings_for(tmp_path).policy.level == 3
