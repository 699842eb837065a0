"""A build writes beside its output, and moves its files into place only when all are finished."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from formalist.errors import FormalistError
from formalist.report.genres import FILE_NAME as GENRES
from formalist_builder import manifest
from formalist_builder.cache import Cache

WORK_FOLDER = ".formalist-build"


@dataclass(frozen=True)
class Stage:
    folder: Path
    """Holds a copy of the earlier output, on which later parts may depend."""
    cache: Cache
    built: dict[str, dict[str, object]] = field(default_factory=dict)
    """The manifest's entry for each file that this build has written."""


@contextmanager
def staged(out: Path, cache: Path | None = None) -> Iterator[Stage]:
    """The counts outlive a failed build, so that it can resume; a `cache` outlives any build."""
    work = out / WORK_FOLDER
    try:
        work.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix="stage-", dir=work))
    except OSError as error:
        raise FormalistError(
            f"{out}: cannot be written ({error.strerror}); choose another --out"
        ) from error
    try:
        earlier = manifest.read_parts(out)
        copied = {path.name for path in (*out.glob("*.safetensors"), *out.glob(GENRES))}
        for name in copied:
            shutil.copyfile(out / name, folder / name)
        stage = Stage(folder, Cache(cache or work / "cache"))
        yield stage
        manifest.write_manifest(folder, stage.built, earlier)
        for path in sorted(folder.iterdir()):
            if path.name in stage.built or path.name not in copied:
                path.replace(out / path.name)
        shutil.rmtree(work, ignore_errors=True)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):
            work.rmdir()
