import pytest

from formalist.settings import clear_cache, files


@pytest.fixture(autouse=True)
def user_file(tmp_path_factory, monkeypatch):
    path = tmp_path_factory.mktemp("user") / "formalist.toml"
    monkeypatch.setattr(files, "user_settings_file", lambda: path)
    clear_cache()
    yield path
    clear_cache()
