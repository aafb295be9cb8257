"""The host names that this server answers to, and the one that it puts in links."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Address:
    public_url: str | None = None
    """What the server is called behind a proxy."""
    network_url: str | None = None
    """Where it is on the local network, if it listens there."""

    def answers_to(self, host: str) -> bool:
        """Refusing other names stops DNS rebinding, which would get round the Origin check."""
        name, own = _name_in(host), socket.gethostname().lower()
        names = ["localhost", own, f"{own.partition('.')[0]}.local"]
        if self.public_url:
            names.append(urlsplit(self.public_url).hostname or own)
        return name in names or _as_number(name) is not None

    def trusts(self, origin: str, host: str) -> bool:
        return origin in (f"http://{host}", f"https://{host}", self.public_url)

    def url(self, path: str, scheme: str, host: str) -> str:
        """A page's address as other phones can open it."""
        name = _name_in(host)
        number = _as_number(name)
        only_here = number.is_loopback or number.is_unspecified if number else name == "localhost"
        base = self.public_url or (only_here and self.network_url) or f"{scheme}://{host}"
        return f"{base}{path}"


def _name_in(host: str) -> str:
    try:
        parts = urlsplit(f"//{host}")
        return parts.hostname or "" if parts.netloc == host and "@" not in host else ""
    except ValueError:
        return ""


def _as_number(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
