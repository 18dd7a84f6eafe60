"""Serves the one page to phones on the local network."""

import contextlib
import ipaddress
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

import ifaddr

from dicetower.errors import Failure

_VIRTUAL = re.compile(
    r"^(br-|bridge|tun|tap|utun|wg|zt|ppp|veth|lx[cd]|cni|awdl|ham)|docker|podman|virbr|vbox|vmnet"
    r"|vmware|virtual|hyper-v|vpn|wire ?guard|wintun|tunnel|tailscale|zerotier|nordlynx|ipsec"
    r"|anyconnect|forti|pangp|hamachi|parallels|vnic|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe", re.IGNORECASE)
# What VirtualBox, libvirt, Apple's virtual machines, Parallels and OpenVPN take unless told.
_VIRTUAL_NETS = (
    "192.168.56.",
    "192.168.122.",
    "192.168.64.",
    "10.211.55.",
    "10.37.129.",
    "10.8.0.",
)


def local_addresses() -> list[str]:
    """Return this computer's addresses, the likeliest to be reached by a phone first.

    Nothing is sent to find them.
    """
    found = [
        (_unlikeliness(adapter.nice_name, address.ip, address.network_prefix), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and _is_local(ipaddress.IPv4Address(address.ip))
    ]
    if not found:
        raise Failure(
            "this machine is on no local network. Join one, or name an address with --host"
        )
    return list(dict.fromkeys(address for _, address in sorted(found)))


def _unlikeliness(name: str, address: str, prefix: int) -> tuple[bool, ...]:
    return (
        bool(_VIRTUAL.search(name)) or prefix >= 30,  # a tunnel has no neighbours
        address.startswith(_VIRTUAL_NETS),
        address.endswith(".1"),  # a router's own, so this machine is one: for virtual machines
        not _WIRELESS.search(name),
        not _WIRED.search(name),
        not address.startswith("192.168."),
    )


def _is_local(address: ipaddress.IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


def server(page: bytes, host: str, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def handle(self) -> None:
            with contextlib.suppress(ConnectionError):  # a phone that gave up on the download
                super().handle()

        def do_GET(self) -> None:
            if self.path.partition("?")[0] != "/":
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)

        def log_message(self, *_: object) -> None:
            """Print nothing, since a request's own text has no place on the terminal."""

    class Server(ThreadingHTTPServer):
        def server_bind(self) -> None:
            TCPServer.server_bind(self)  # HTTPServer's own would look the address up in the DNS

    try:
        return Server((host, port), Handler)
    except OSError as error:
        raise Failure(
            f"cannot serve at {host}, port {port} ({error.strerror}). Try another --host or --port"
        ) from error
