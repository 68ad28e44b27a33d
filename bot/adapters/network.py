"""How the platforms' clients connect: which certificates they trust, and through which proxy."""

import ssl
from functools import cache

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError

PROXY_FAULTS = (ProxyError, ProxyConnectionError, ProxyTimeoutError)


def connector(proxy: str | None, limit: int = 0) -> aiohttp.TCPConnector:
    """It goes through a SOCKS proxy by itself. Any other is named with each request: see `web_proxy`."""
    if proxy and not web_proxy(proxy):
        return ProxyConnector.from_url(proxy.replace("socks5h:", "socks5:"), rdns=True, limit=limit, ssl=_trusted())
    return aiohttp.TCPConnector(limit=limit, ssl=_trusted())


def web_proxy(proxy: str | None) -> str | None:
    return proxy if proxy and proxy.startswith("http") else None


@cache
def _trusted() -> ssl.SSLContext:
    trusted = ssl.create_default_context()
    # Some builds of Python see none of the system's certificates.
    trusted.load_verify_locations(certifi.where())
    return trusted
