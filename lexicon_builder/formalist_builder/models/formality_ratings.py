"""Sentences with a formality rating from -3 to 3, by people or by the teacher."""

import csv
import io
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from formalist.errors import FormalistError

Split = Literal["train", "dev", "test"]


@dataclass(frozen=True, slots=True)
class Rated:
    domain: str
    score: float
    sentence: str

    @property
    def split(self) -> Split:
        """Fixed by the sentence itself, so that no build can learn from a test sentence."""
        bucket = zlib.crc32(self.sentence.encode()) % 100
        return "test" if bucket < 12 else "dev" if bucket < 20 else "train"


def read_ratings(path: Path) -> list[Rated]:
    from formalist.formats import decode

    try:
        text = io.StringIO(decode(path.read_bytes(), str(path)), newline="")
        rows = csv.DictReader(text, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Rated(row["domain"], float(row["score"]), row["sentence"].strip()) for row in rows]
    except OSError as error:
        raise FormalistError(f"{path}: {error.strerror}") from error
    except (KeyError, TypeError, ValueError, AttributeError, csv.Error) as error:
        raise FormalistError(
            f"{path}: each row needs the tab-separated columns domain, score and sentence"
        ) from error


def write_ratings(path: Path, ratings: Iterable[Rated]) -> None:
    rows = (f"{r.domain}\t{r.score:.3f}\t{' '.join(r.sentence.split())}\n" for r in ratings)
    path.write_text("domain\tscore\tsentence\n" + "".join(rows), encoding="utf-8")
