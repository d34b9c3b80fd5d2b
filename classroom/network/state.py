"""Where this process is listening, and which devices have lately reached it."""

import ipaddress
import re
import socket
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

import ifaddr

from classroom.db import now

LOOPBACK = "127.0.0.1"
_MAX_DEVICES = 200
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vmnet|vbox|virtual|hyper-v|vmware|tun|tap|wg|tailscale|zt|bridge", re.I)

Reached = Literal["untrusted", "secure"]


@dataclass
class Network:
    port: int = 8000
    lan: bool = False
    """Whether other devices are let in. The listener follows it."""
    problem: str | None = None
    devices: dict[str, tuple[Reached, datetime]] = field(default_factory=dict)

    def saw(self, address: str, reached: Reached) -> None:
        # Browsers open spare connections and drop them, which must not undo a success.
        earlier, _when = self.devices.pop(address, (reached, None))
        self.devices[address] = ("secure" if earlier == "secure" else reached, now())
        if len(self.devices) > _MAX_DEVICES:
            del self.devices[next(iter(self.devices))]


NETWORK = Network()


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, the likeliest for a classroom first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (ipaddress.ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_rank, address in sorted(found)]


def own_name() -> str:
    """The name that macOS, Windows and most Linux desktops announce on the local network."""
    label = re.sub(r"[^a-z0-9-]", "", socket.gethostname().partition(".")[0].lower()).strip("-")
    return f"{label[:40] or 'classroom'}.local"
