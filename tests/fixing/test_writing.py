import errno
import os
import sys

import pytest
from tests.formats.word_files import paragraph, word_file

from formalist import formats
from formalist.errors import FormalistError
from formalist.fixing import Edit, write_back

EDITS = [Edit(3, 8, "is not")]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and links")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"It isn't.\r\n")
    return tmp_path / "a.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_the_mark_encoding_and_line_ends_stay(path, encoding):
    path.write_bytes("\ufeffIt isn’t é.\r\nA\nB\r".encode(encoding))
    write_back(formats.load(path), EDITS)
    assert path.read_bytes() == "\ufeffIt is not é.\r\nA\nB\r".encode(encoding)


@posix
def test_links_and_permissions_stay(path):
    path.chmod(0o640)
    link = path.with_name("link.txt")
    link.symlink_to(path.name)
    write_back(formats.load(link), EDITS)
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"It is not.\r\n", 0o640)


def test_no_edits_leave_the_file_untouched(path):
    before = path.stat()
    write_back(formats.load(path), [])
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def assert_refused(file, cause, edits=EDITS):
    before = file.path.read_bytes()
    with pytest.raises(FormalistError, match=cause):
        write_back(file, edits)
    assert file.path.read_bytes() == before
    assert list(file.path.parent.iterdir()) == [file.path]


def test_a_file_that_changed_is_left_alone(path):
    file = formats.load(path)
    path.write_bytes(b"It wasn't\r\n")
    assert_refused(file, "changed after it was read")


def test_a_read_only_file_is_left_alone(path, monkeypatch):
    # No mode makes a file read-only to the superuser, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    assert_refused(formats.load(path), "read-only")


def test_a_full_disk_loses_nothing(path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert_refused(formats.load(path), "no space left on device, so nothing was written")


def test_a_character_that_the_encoding_lacks_is_refused(path):
    path.write_bytes("It isn’t.".encode("cp1252"))
    assert_refused(formats.load(path), "cannot be written in cp1252", [Edit(0, 2, "≈")])


def test_a_word_file_is_never_rewritten(tmp_path):
    (tmp_path / "a.docx").write_bytes(word_file(paragraph("It isn't.")))
    assert_refused(formats.load(tmp_path / "a.docx"), "use --annotate")
