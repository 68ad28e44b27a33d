"""Carries the library's requests over aiohttp, which takes far less processor time than its own client."""

import aiohttp
from telegram import error as errors
from telegram.request import BaseRequest, RequestData

from otherchair.bot.adapters.network import PROXY_FAULTS, connector, web_proxy
from otherchair.bot.settings.proxies import proxy_for

_CONNECTIONS = 64
_CONNECT_SECONDS = 5
_READ_SECONDS = 15
# On top of the wait for an answer: a free connection, and the upload.
_SEND_SECONDS = 30
_UNDERSTOOD = (401, 403, 404, 408, 409, 429)


class Transport(BaseRequest):
    def __init__(self, api_url: str) -> None:
        # Looked up once, because aiohttp would do it on a thread for every request.
        self._proxy = proxy_for(api_url)
        self._session: aiohttp.ClientSession | None = None
        self._closed = False

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    async def initialize(self) -> None:
        self._closed = False

    async def shutdown(self) -> None:
        session, self._session, self._closed = self._session, None, True
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else _READ_SECONDS
        timeout = aiohttp.ClientTimeout(total=seconds + _SEND_SECONDS, sock_connect=_CONNECT_SECONDS, sock_read=seconds)
        form = _form(request_data) if request_data else None
        try:
            async with self._opened().request(method, url, data=form, timeout=timeout, allow_redirects=False) as answer:
                status, body = answer.status, await answer.read()
        except TimeoutError:
            raise errors.TimedOut from None
        except (aiohttp.ClientError, *PROXY_FAULTS) as error:
            # Its own message may quote the address, which holds the token.
            raise errors.NetworkError(type(error).__name__) from None
        # The library takes a refusal that it does not know, such as 413, for a passing network fault.
        return (400 if 400 <= status < 500 and status not in _UNDERSTOOD else status), body

    def _opened(self) -> aiohttp.ClientSession:
        if self._closed:
            raise errors.NetworkError("Closed")
        if self._session is None:
            through = connector(self._proxy, _CONNECTIONS)
            headers = {"User-Agent": self.USER_AGENT}
            self._session = aiohttp.ClientSession(connector=through, headers=headers, proxy=web_proxy(self._proxy))
        return self._session


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for name, (filename, content, kind) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form
