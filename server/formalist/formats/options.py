"""What the settings tell a reader."""

from typing import NamedTuple


class ReadOptions(NamedTuple):
    skip_environments: tuple[str, ...] = ()
    """LaTeX environments, and directives, blocks, elements or classes elsewhere, to pass over."""
    skip_styles: tuple[str, ...] = ()
    """Word styles to pass over."""


DEFAULT_OPTIONS = ReadOptions()
