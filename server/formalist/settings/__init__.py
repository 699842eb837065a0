"""Settings: a profile, under the user's file, under the project's, under the caller's own."""

from formalist.settings.files import (
    clear_cache,
    find_settings_file,
    settings_for,
    settings_from,
    user_settings_file,
)
from formalist.settings.layer import profile_names
from formalist.settings.merge import Settings

__all__ = [
    "Settings",
    "clear_cache",
    "find_settings_file",
    "profile_names",
    "settings_for",
    "settings_from",
    "user_settings_file",
]
