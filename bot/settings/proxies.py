"""The proxy for an address, from the variables that most programs honour."""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from otherchair.bot.settings.values import SettingsError

SETTINGS = frozenset(("http_proxy", "https_proxy", "all_proxy", "no_proxy"))
_KINDS = ("http", "https", "socks5", "socks5h")


def proxy_for(url: str) -> str | None:
    place, proxies = urlsplit(url), getproxies()
    proxy = None if proxy_bypass(place.netloc) else proxies.get(place.scheme) or proxies.get("all")
    if not proxy:
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    try:
        parts = urlsplit(proxy)
        usable = parts.scheme in _KINDS and parts.hostname and (parts.port or parts.scheme.startswith("http"))
    except ValueError:
        usable = False
    if not usable:
        raise SettingsError("A proxy setting is not right: write it as http://host:3128 or socks5://host:1080.")
    return proxy


def shown(proxy: str) -> str:
    """Without its password."""
    parts = urlsplit(proxy)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
