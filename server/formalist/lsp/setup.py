"""How one document is to be checked: its settings files, under the editor's settings."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from formalist.baseline import Baseline, Entry
from formalist.errors import FormalistError
from formalist.settings import Settings, clear_cache, settings_for, user_settings_file
from formalist.settings.files import OWN_FILE, SHARED_FILE
from formalist.settings.layer import unknown

ORIGIN = "the editor's settings"

# Keys that no settings file has. The first value is the default.
_PREFERENCES: dict[str, tuple[object, ...]] = {
    "enable": (True, False),
    "hover": ("words", "findings", "off"),
    "sentenceMark": ("whole", "start"),
}
_FOR_THE_EDITOR = ("path", "trace")


@dataclass(frozen=True, slots=True)
class Setup:
    settings: Settings = field(default_factory=Settings)
    enabled: bool = True
    hover: object = "words"
    sentence_mark: object = "whole"
    accepted: tuple[Entry, ...] = ()
    """The document's entries in the baseline."""
    problems: tuple[str, ...] = field(default=(), compare=False)


def read_setup(place: Path | None, editor: Mapping[str, object], last: Setup | None) -> Setup:
    """What cannot be read is left out and named in `problems`, so that checking can go on."""
    problems = []
    given = {key: value for key, value in editor.items() if value is not None}
    chosen = {}
    for key, choices in _PREFERENCES.items():
        chosen[key] = given.pop(key, choices[0])
        if chosen[key] not in choices:
            names = [str(choice).lower() for choice in choices]
            problems.append(f"{ORIGIN}: {unknown(f'value of {key}', chosen[key], names)}")
            chosen[key] = choices[0]
    overrides = {key: value for key, value in given.items() if key not in _FOR_THE_EDITOR}

    clear_cache()
    try:
        settings = settings_for(place, overrides, origin=ORIGIN)
    except FormalistError as error:
        problems.append(str(error))
        settings = _sound_settings(place, overrides, last)
    accepted: tuple[Entry, ...] = ()
    if place and settings.baseline:
        try:
            accepted = tuple(Baseline.read(settings.baseline).accepted(place))
        except FormalistError as error:
            problems.append(str(error))
    enabled = bool(chosen["enable"]) and not (place and settings.excludes(place))
    return Setup(
        settings, enabled, chosen["hover"], chosen["sentenceMark"], accepted, tuple(problems)
    )


def _sound_settings(
    place: Path | None, overrides: Mapping[str, object], last: Setup | None
) -> Settings:
    with suppress(FormalistError):
        return settings_for(place)
    if last:
        # A settings file is broken halfway through most edits, and findings should not flicker.
        return last.settings
    with suppress(FormalistError):
        return settings_for(None, overrides)
    return Settings()


def with_shipped_data(setup: Setup) -> Setup:
    policy = replace(setup.settings.policy, data=None)
    return replace(setup, settings=replace(setup.settings, policy=policy))


def deciding_files(place: Path | None, setup: Setup | None) -> list[Path]:
    """Every file that would change the setup by changing, appearing or vanishing."""
    folders = (place, *place.parents) if place else ()
    files = [folder / name for folder in folders for name in (OWN_FILE, SHARED_FILE)]
    baseline = setup and setup.settings.baseline
    return [*files, user_settings_file(), *([baseline] if baseline else [])]
