"""Fuzz the loading of learned data with atheris. From the repository's root:

    uv pip install atheris
    nice -n 19 python -m tests.fuzz.fuzz_data -max_total_time=120 -timeout=10

A damaged file must give a FormalistError or a result. Arguments go to libFuzzer, which saves any
failing input in the working folder.
"""

import sys
import warnings
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris
import numpy as np

with atheris.instrument_imports(include=["formalist.store", "formalist.style.lexicon"]):
    from tests.small_data import PARTS, small, use

    from formalist.errors import FormalistError
    from formalist.store import Stored

TYPES = ["u1", "i1", "u2", "u4", "i8", "f2", "f4", "f8", "?"]
VALUES = [None, True, -1, 0, 100, 1e300, float("nan"), "", "x", [], [1] * 6, ["x"] * 6, {}]
NUMBERS = [0, -1, 255, 6e4, np.inf, np.nan]


def changed(stored, choices):
    """The same data with one array or one key of the description changed."""
    arrays, about = dict(stored.arrays), dict(stored.about)
    name, key = choices.PickValueInList(list(arrays)), choices.PickValueInList(list(about))
    array, size = arrays[name], choices.ConsumeIntInRange(0, 9)
    with np.errstate(all="ignore"):
        match choices.ConsumeIntInRange(0, 7):
            case 0:
                arrays[name] = array.astype(choices.PickValueInList(TYPES))
            case 1:
                arrays[name] = array[..., :size] if choices.ConsumeBool() else array[None]
            case 2:
                alike = [each for each in arrays if len(arrays[each]) == len(array)]
                arrays |= {each: arrays[each][:size] for each in alike}
            case 3:
                number = choices.PickValueInList(NUMBERS)
                arrays[name] = np.full(array.shape, number).astype(array.dtype)
            case 4:
                about[key] = choices.PickValueInList(VALUES)
            case 5:
                del about[key]
    return Stored(arrays, about)


def fuzz_one(data):
    choices = atheris.FuzzedDataProvider(data)
    victim = choices.PickValueInList(PARTS)
    with TemporaryDirectory() as name:
        folder = Path(name)
        for part in PARTS:
            part.write(folder, changed(small(part), choices) if part is victim else small(part))
        content = bytearray(victim.path(folder).read_bytes())
        for _ in range(choices.ConsumeIntInRange(0, 3)):
            reach = 900 if choices.ConsumeBool() else len(content)
            place = choices.ConsumeIntInRange(0, min(reach, len(content)) - 1)
            content[place] = choices.ConsumeIntInRange(0, 255)
        if choices.ConsumeIntInRange(0, 9) == 9:
            del content[choices.ConsumeIntInRange(0, len(content)) :]
        victim.path(folder).write_bytes(content)
        with suppress(FormalistError):
            use(folder)


if __name__ == "__main__":
    warnings.simplefilter("error", RuntimeWarning)
    atheris.Setup([sys.argv[0], "-max_len=32", "-len_control=0", *sys.argv[1:]], fuzz_one)
    atheris.Fuzz()
