import pytest

from formalist.errors import FormalistError
from formalist.settings import settings_for
from formalist.walk import walk


@pytest.fixture
def found(tmp_path):
    def found(files, under=""):
        files = files if isinstance(files, dict) else dict.fromkeys(files, "")
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return [
            each if isinstance(each, FormalistError) else each.relative_to(tmp_path).as_posix()
            for each in walk(tmp_path / under, settings_for)
        ]

    return found


def test_files_come_in_order_of_name_before_folders(found):
    assert found(["b/a.md", "z.TEX", "a/b.rst", "a.docx"]) == [
        "a.docx",
        "z.TEX",
        "a/b.rst",
        "b/a.md",
    ]


def test_what_is_not_the_users_prose_is_passed_over(found):
    others = """main.py requirements.txt requirements-dev.txt dev-requirements.txt CMakeLists.txt
        LICENSE.txt licence.md LICENSE-MIT.txt COPYING.txt robots.txt ~$thesis.docx .#draft.org
        a.formalist.html a.formalist-2.docx .git/a.md node_modules/x/a.md env/pyvenv.cfg env/a.md
        .ipynb_checkpoints/a.ipynb x.egg-info/SOURCES.txt"""
    assert found(others.split()) == []


def test_prose_with_a_like_name_is_kept(found):
    prose = ["LICENCE.docx", "licence-agreement.md", "notice.md", "requirements.md"]
    assert found(prose) == prose


def test_gitignore_files_nest_and_negate(found):
    files = {
        ".gitignore": "*.txt\r\nout/\n/top.md\nbad\\\n",
        "a/.gitignore": "!keep.txt\n",
        **dict.fromkeys(["top.md", "a/top.md", "a/keep.txt", "a/x.txt", "a/out/x.md"], ""),
    }
    assert found(files) == ["a/keep.txt", "a/top.md"]


def test_gitignore_above_the_folder_counts_only_within_a_repository(found):
    files = {".gitignore": "x.md", "a/x.md": "", "a/y.md": "", "a/z.md": ""}
    assert found(files, "a") == ["a/x.md", "a/y.md", "a/z.md"]
    assert found({".git/info/exclude": "y.md"}, "a") == ["a/z.md"]


@pytest.mark.parametrize(
    "ignoring", [{".gitignore": "old/", ".git/HEAD": ""}, {".formalist.toml": 'exclude = ["old/"]'}]
)
def test_an_ignored_folder_is_walked_when_it_is_asked_for(found, ignoring):
    assert found({**ignoring, "old/a.md": "", "b.md": ""}) == ["b.md"]
    assert found({}, "old") == ["old/a.md"]


def test_broken_settings_are_reported_and_the_walk_goes_on(found):
    error, *files = found({"a/.formalist.toml": "[", "a/x.md": "", "b/y.md": ""})
    assert "not valid TOML" in str(error)
    assert files == ["a/x.md", "b/y.md"]


def test_links_that_loop_or_dangle_are_passed_over(found, tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "gone.md").symlink_to("nowhere")
    (tmp_path / "self.md").symlink_to("self.md")
    assert found(["a.md"]) == ["a.md"]
