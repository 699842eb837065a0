"""Replace a file whole or not at all."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from formalist.errors import FormalistError


def write_atomically(path: Path, data: bytes, *, expected: bytes | None = None) -> None:
    """Write through symbolic links, and keep the permissions, owner and extended attributes.

    With `expected`, the file is left alone unless it still holds those bytes.
    """
    try:
        if expected is None and path.exists() and not (path.is_file() or path.is_dir()):
            # A pipe or a device must not be replaced by a file.
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".formalist-{os.urandom(6).hex()}.tmp")
        try:
            _write_draft(draft, target, data)
            if expected is not None and not (target.is_file() and target.read_bytes() == expected):
                raise FormalistError(
                    f"{path}: the file changed after it was read, so it was left alone; run again"
                )
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        cause = (error.strerror or "cannot be written").lower()
        raise FormalistError(
            f"{path}: {cause}, so nothing was written; check the folder, its permissions and its"
            " free space, and close the file in other programs"
        ) from None


def _write_draft(draft: Path, target: Path, data: bytes) -> None:
    status = target.stat() if target.exists() else None
    # Renaming needs only the folder's permission, and would get round a read-only file's.
    if status and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    mode = 0o600 if status else 0o666
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if status:
        if hasattr(os, "chown"):
            for owner in ((-1, status.st_gid), (status.st_uid, -1)):
                with suppress(OSError):
                    os.chown(draft, *owner)
        shutil.copystat(target, draft)
        os.utime(draft)
