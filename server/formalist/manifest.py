"""The version of the learned data."""

import hashlib
from pathlib import Path

# Not `store.SHIPPED`, whose import of NumPy would slow `--version`.
_SHIPPED = Path(__file__).parent / "data"


def file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def data_version(data: Path | None = None) -> str:
    """A digest of the learned files in use: a build's own, and the shipped ones that it lacks."""
    folders = [_SHIPPED, data] if data else [_SHIPPED]
    parts = {path.name: path for folder in folders for path in folder.glob("*.safetensors")}
    digests = "".join(file_digest(parts[name]) for name in sorted(parts))
    return hashlib.sha256(digests.encode()).hexdigest()[:12]
