"""Commands that change a settings file. The server writes it, so they work in any client."""

from pathlib import Path

from pygls.exceptions import JsonRpcInvalidParams

from formalist.errors import FormalistError
from formalist.lsp import configuration
from formalist.lsp.buffer import Buffer
from formalist.lsp.server import Server
from formalist.rules.catalogue import RULES
from formalist.settings import clear_cache, find_settings_file, user_settings_file
from formalist.settings.files import OWN_FILE

ALLOW_IN_PROJECT = "formalist.allowInProject"
ALLOW_FOR_USER = "formalist.allowForUser"
TURN_OFF = "formalist.turnOffRule"


def register(server: Server) -> None:
    server.command(ALLOW_IN_PROJECT)(allow_in_project)
    server.command(ALLOW_FOR_USER)(allow_for_user)
    server.command(TURN_OFF)(turn_off)


def allow_in_project(server: Server, uri: str, phrase: str) -> None:
    _add(server, _open_buffer(server, uri), "allow", phrase)


def allow_for_user(server: Server, uri: str, phrase: str) -> None:
    _add(server, None, "allow", phrase)


def turn_off(server: Server, uri: str, rule: str) -> None:
    if rule not in RULES:
        raise JsonRpcInvalidParams("There is no such rule")
    buffer = _open_buffer(server, uri)
    added = _add(server, buffer, "ignore", rule)
    if added and buffer.setup and rule in buffer.setup.settings.policy.rules:
        server.show(
            f"{rule} is now in 'ignore', but an override or the editor's settings turn it on"
            " again for this file; remove it there"
        )


def _open_buffer(server: Server, uri: str) -> Buffer:
    if uri not in server.buffers:
        raise JsonRpcInvalidParams("The document is not open")
    return server.buffers[uri]


def _add(server: Server, buffer: Buffer | None, key: str, value: str) -> bool:
    """Add to a list in the settings of a document's project, or else in the user's own."""
    from formalist.lsp.settings_edit import add_to_list

    try:
        add_to_list((buffer and _project_file(server, buffer)) or user_settings_file(), key, value)
    except FormalistError as error:
        server.show(str(error))
        return False
    configuration.read_files_again(server)
    return True


def _project_file(server: Server, buffer: Buffer) -> Path | None:
    place = server.place_of(buffer)
    if place is None:
        return None
    clear_cache()
    return find_settings_file(place) or (server.folder_of(buffer) or place.parent) / OWN_FILE
