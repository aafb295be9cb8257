"""Reading `--database`: an SQLite file or a PostgreSQL URL."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from twentynine.game.errors import N_
from twentynine.server.ops.errors import StartError

_POSTGRESQL = ("postgresql", "postgres", "postgresql+psycopg")
# A mistyped URL must not become a new, empty file. One letter before a colon is a Windows drive.
_NOT_A_PATH = re.compile(
    r"://|^\s*([\w+]{2,}:|postgres(ql)?//)|(^|\s)(host|dbname|user|service)\s*=|password\s*=",
    re.IGNORECASE,
)
_AROUND_HOSTS = re.compile(r"([\w+]+://(?:[^:/]*(?::[^@]*)?@)?)([^/?]*)(.*)")
_HOST_AND_PORT = re.compile(r"(?:\[([^\]@]+)\]|([^:@]*))(?::([0-9]*))?")


def locate(address: str | None) -> Path | URL:
    """Raises StartError, which never repeats the address, since it may hold a password."""
    if address is None:
        return platformdirs.user_data_path("twentynine", appauthor=False) / "tables.db"
    if not _NOT_A_PATH.search(address):
        return expanded(address)
    try:
        url = _parse(address)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise StartError(N_("The database must be an SQLite file, as in sqlite:///tables.db"))
        return expanded(str(url.database))
    if url and url.drivername in _POSTGRESQL and not _has_bare_at(url, address):
        return url
    raise StartError(
        "The database must be an SQLite file or look like postgresql://user:password@host/name"
        " (write an @ in the password as %40)."
    )


def expanded(path: str) -> Path:
    """With `~` as the home folder. No shell expands it in a URL or in a service's environment."""
    # Release 0.1.0 made a folder named "~", and a database kept there must still be found.
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises in an unreadable folder
        return Path(path)
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on "~name.db"


def _parse(address: str) -> URL:
    """SQLAlchemy takes libpq's lists of hosts and its socket folders only in a URL's query."""
    parts = _AROUND_HOSTS.fullmatch(address)
    if parts and re.search("[,%]", parts[2]):
        hosts, ports = zip(*map(_host_and_port, parts[2].split(",")), strict=True)
        url = make_url(parts[1] + parts[3])
        listed = {"host": ",".join(hosts)} | ({"port": ",".join(ports)} if any(ports) else {})
        url = url.set(query={**listed, **url.query})
    else:
        url = make_url(address)
    host, port = url.query.get("host"), url.query.get("port")
    if isinstance(host, str) and isinstance(port, str) and "," not in port:
        # For libpq, a single port applies to every host.
        return url.update_query_dict({"port": ",".join(port for _ in host.split(","))})
    return url


def _host_and_port(text: str) -> tuple[str, str]:
    if not (found := _HOST_AND_PORT.fullmatch(text)):
        raise ValueError("not a host and a port")
    return unquote(found[1] or found[2]), found[3] or ""


def _has_bare_at(url: URL, address: str) -> bool:
    """After an unescaped @, the rest of a password would be read as the host and be printed."""
    from_password = address.split(":", 2)[2] if url.password is not None else ""
    return from_password.count("@") > 1 or "@" in f"{url.host}{url.database}"
