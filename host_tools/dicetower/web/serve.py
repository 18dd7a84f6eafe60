"""Serves the one page to phones on the local network."""

import ipaddress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

import ifaddr

from dicetower.errors import Failure

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "vEthernet")


def local_address() -> str:
    """From the machine's own list of interfaces: nothing is sent to find it."""
    found = [
        (adapter.nice_name.startswith(_VIRTUAL), not address.ip.startswith("192.168."), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and _is_local(ipaddress.IPv4Address(address.ip))
    ]
    if not found:
        raise Failure(
            "this machine is on no local network. Join one, or name an address with --host"
        )
    return min(found)[-1]


def _is_local(address: ipaddress.IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


def server(page: bytes, host: str, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path.partition("?")[0] != "/":
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)

        def log_message(self, *_: object) -> None:
            """A request's own text has no place on the terminal."""

    class Server(ThreadingHTTPServer):
        def server_bind(self) -> None:
            TCPServer.server_bind(self)  # HTTPServer's own would look the address up in the DNS

    try:
        return Server((host, port), Handler)
    except OSError as error:
        raise Failure(
            f"cannot serve at {host}, port {port} ({error.strerror}). Try another --host or --port"
        ) from error
