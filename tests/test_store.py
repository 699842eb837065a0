import numpy as np
import pytest
from tests.small_data import LEXICON, MODEL, PARTS, TAGGER, small, use

from formalist.errors import FormalistError
from formalist.store import SHIPPED, Stored

ARRAYS = [
    pytest.param(part, name, id=f"{part.name}-{name}") for part in PARTS for name in part.arrays
]


@pytest.fixture
def folder(tmp_path):
    for part in PARTS:
        part.write(tmp_path, small(part))
    return tmp_path


def assert_refused(folder, part, arrays=None, about=None):
    part.write(folder, Stored(small(part).arrays | (arrays or {}), about or small(part).about))
    with pytest.raises(FormalistError, match=f"{part.name}.safetensors: damaged"):
        use(folder)


def test_sound_files_are_used(folder):
    assert "don't" in [finding.text for finding in use(folder)[2:]]


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_the_shipped_files_pass_the_checks_of_a_users_own(part, tmp_path):
    part.path(tmp_path).write_bytes(part.path(SHIPPED).read_bytes())
    assert part.read(part.path(tmp_path)).about["part"] == part.name


@pytest.mark.parametrize(("part", "name"), ARRAYS)
def test_an_array_of_another_type_or_rank_is_refused(folder, part, name):
    array = small(part).arrays[name]
    assert_refused(folder, part, {name: array.astype(np.int64)})
    assert_refused(folder, part, {name: array[None]})


@pytest.mark.parametrize(
    ("part", "names", "size"),
    [
        (TAGGER, "classes", 5),
        (TAGGER, "first", 5),
        (TAGGER, "words classes sure_tags", 0),
        (MODEL, "hidden", 5),
        (MODEL, "ngrams", 0),
        (MODEL, "listed_keys listed_kinds", 0),
        (LEXICON, "form", 1),
        (LEXICON, "words styles formality frequency", 0),
    ],
)
def test_short_arrays_are_refused(folder, part, names, size):
    assert_refused(folder, part, {name: small(part).arrays[name][:size] for name in names.split()})


@pytest.mark.parametrize(
    ("part", "name", "value"),
    [
        (TAGGER, "sure_tags", 255),
        (MODEL, "output", np.nan),
        (LEXICON, "styles", np.inf),
        (LEXICON, "frequency", -1),
    ],
)
def test_impossible_numbers_are_refused(folder, part, name, value):
    assert_refused(folder, part, {name: np.full_like(small(part).arrays[name], value)})


@pytest.mark.parametrize(
    ("part", "key"),
    [
        (MODEL, "document_boundary"),
        (MODEL, "lexicon"),
        (LEXICON, "styles"),
        (LEXICON, "fingerprint"),
    ],
)
def test_a_description_that_lacks_a_key_is_refused(folder, part, key):
    about = {name: value for name, value in small(part).about.items() if name != key}
    assert_refused(folder, part, about=about)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_a_truncated_file_is_refused(folder, part):
    part.path(folder).write_bytes(part.path(folder).read_bytes()[:-1])
    with pytest.raises(FormalistError, match="damaged"):
        use(folder)


def test_a_folder_of_other_arrays_is_not_taken_for_a_build(tmp_path):
    (tmp_path / "weights.safetensors").write_bytes(b"")
    with pytest.raises(FormalistError, match="no built data here"):
        use(tmp_path)
