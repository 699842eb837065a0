"""Limits on input, each far above any real book."""

from formalist.errors import FormalistError

MEGABYTE = 1 << 20
TEXT_SIZE = 64 * MEGABYTE
# Word files and notebooks carry pictures, which cost little to pass over.
CONTAINER_SIZE = 512 * MEGABYTE
UNPACKED_SIZE = 256 * MEGABYTE
NESTING = 64


def check_size(size: int, limit: int, what: str = "the file") -> None:
    if size > limit:
        raise FormalistError(
            f"{what} is larger than the limit of {limit // MEGABYTE} MB; split it into parts"
        )


def check_nesting(depth: int, what: str = "the markup is") -> None:
    if depth > NESTING:
        raise FormalistError(f"{what} nested more than {NESTING} deep; flatten the deepest part")
