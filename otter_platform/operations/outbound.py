"""HTTP to addresses that users supply, without letting them reach into the server's own network."""

import asyncio
import re
import socket
import ssl
from collections.abc import Collection, Mapping
from contextlib import aclosing, closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

import httpx
from werkzeug.http import parse_date

from otter_platform.model.errors import Unavailable

Address = IPv4Address | IPv6Address
Networks = Collection[IPv4Network | IPv6Network]

_HOST = re.compile(rb"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-fA-F:.]*:[0-9a-fA-F:.]*")
_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
# Reserved, though some versions of Python call them global.
_ALSO_RESERVED = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "3fff::/20")))
_PRIVATE = "is a private address. The server's operator can allow it with OTTER_PRIVATE_TARGETS."


class FetchFailed(Unavailable):
    """There was no usable answer. The message holds at most the host, because the rest of a URL can be a secret."""


class FetchRefused(FetchFailed):
    """Nothing was sent: the URL, or the address that its name has, is not allowed."""


class FetchTimedOut(FetchFailed):
    """The deadline passed. The request may have arrived all the same."""


@dataclass(frozen=True)
class Fetched:
    status: int
    headers: Mapping[str, str]  # found by name in any case
    body: bytes

    @property
    def retry_after(self) -> float | None:
        """The seconds that its Retry-After header asks for, given as a number or as a date."""
        header = self.headers.get("retry-after", "").strip()
        if re.fullmatch(r"\d{1,9}(\.\d+)?", header, re.ASCII):
            return float(header)
        moment = parse_date(header)
        return max((moment - datetime.now(UTC)).total_seconds(), 0) if moment else None


@dataclass(frozen=True)
class HttpClient:
    """Reaches public addresses and the `allowed` networks. It follows no redirect."""

    allowed: Networks = ()
    uses_proxy: bool = False  # the one that HTTPS_PROXY or HTTP_PROXY names, unless NO_PROXY has the host

    def fetch(
        self,
        method: str,
        url: str,
        *,
        headers: Mapping[str, str] | None = None,
        body: bytes = b"",
        seconds: float = 10,
        max_bytes: int = 1_000_000,
    ) -> Fetched:
        """Give the answer, whatever its status, or raise FetchFailed.

        `seconds` covers everything from looking up the name to the last byte. A body over `max_bytes` is a failure;
        with 0, the body is not read at all.
        """
        target = checked_url(url, self.allowed)
        # A compressed body could unpack to far more than the cap, so none is asked for or unpacked.
        request_headers = httpx.Headers({"User-Agent": "Otter-Boards", "Accept-Encoding": "identity"})
        request_headers.update(headers)
        request = httpx.Request(method, target, headers=request_headers, content=body)
        # httpx's own timeouts are per read, which a server that drips bytes never trips; a task can be cancelled
        # anywhere. Not asyncio.run, which would wait for a name lookup that is stuck.
        with closing(asyncio.new_event_loop()) as loop:
            try:
                return loop.run_until_complete(asyncio.wait_for(self._send(request, seconds, max_bytes), seconds))
            except (TimeoutError, httpx.TimeoutException):
                raise FetchTimedOut(f"{target.host} did not answer within {seconds:g} seconds.") from None
            except (httpx.TransportError, OSError) as error:
                raise FetchFailed(f"{target.host} {_what_went_wrong(error)}.") from None
            finally:
                loop.run_until_complete(loop.shutdown_asyncgens())

    async def _send(self, request: httpx.Request, seconds: float, max_bytes: int) -> Fetched:
        url = request.url
        if self.uses_proxy and not proxy_bypass(url.host) and (proxy := getproxies().get(url.scheme)):
            return await self._send_by_proxy(request, proxy, max_bytes)
        *first, last = addresses = await self._addresses_of(url)
        # The bare transport, because httpx's client would log the whole URL.
        async with httpx.AsyncHTTPTransport(verify=_tls()) as transport:

            async def ask(address: Address, connect_seconds: float | None) -> Fetched:
                # The address that was checked is the one connected to. Host and the certificate's name stay as given.
                request.url = url.copy_with(host=str(address))
                request.extensions = {"sni_hostname": url.raw_host.decode(), "timeout": {"connect": connect_seconds}}
                async with aclosing(await transport.handle_async_request(request)) as response:
                    return Fetched(response.status_code, response.headers, await _read(response, url.host, max_bytes))

            for address in first:
                with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                    return await ask(address, seconds / min(len(addresses), 4))
            return await ask(last, None)

    async def _send_by_proxy(self, request: httpx.Request, proxy: str, max_bytes: int) -> Fetched:
        # Behind a proxy, outside names often cannot be looked up here. One that can must still not be private.
        with suppress(socket.gaierror):
            await self._addresses_of(request.url)
        async with (
            httpx.AsyncHTTPTransport(verify=_tls(), proxy=proxy if "://" in proxy else f"http://{proxy}") as transport,
            aclosing(await transport.handle_async_request(request)) as response,
        ):
            return Fetched(response.status_code, response.headers, await _read(response, request.url.host, max_bytes))

    async def _addresses_of(self, url: httpx.URL) -> list[Address]:
        if literal := _literal(url.host):
            return [literal]
        found = await asyncio.get_running_loop().getaddrinfo(url.raw_host, None, type=socket.SOCK_STREAM)
        addresses = dict.fromkeys(ip_address(each[4][0]) for each in found)
        if usable := [address for address in addresses if may_reach(address, self.allowed)]:
            return usable
        raise FetchRefused(f"{url.host} {_PRIVATE}")


def checked_url(text: str, allowed: Networks = ()) -> httpx.URL:
    """All that can be told without looking up a name."""
    try:
        url = httpx.URL(text)
        usable = url.scheme in ("http", "https") and url.host and _HOST.fullmatch(url.raw_host) and url.port != 0
    except (httpx.InvalidURL, ValueError):
        usable = False
    if not usable or (url.port or 0) not in range(65536) or any(each.isspace() for each in text):
        raise FetchRefused("The address must be a whole http or https URL, such as https://example.com/path.")
    if url.userinfo:
        raise FetchRefused("The address cannot hold a user name or password.")
    if (address := _literal(url.host)) and not may_reach(address, allowed):
        raise FetchRefused(f"{url.host} {_PRIVATE}")
    return url


def may_reach(address: Address, allowed: Networks = ()) -> bool:
    """An IPv6 address that stands for an IPv4 one is judged as that one."""
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        address = address.ipv4_mapped or address.sixtofour or translated or address
    if any(address in network for network in allowed):
        return True
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not address.is_multicast and not any(address in each for each in _ALSO_RESERVED)


def _literal(host: str) -> Address | None:
    with suppress(ValueError):
        return ip_address(host)
    with suppress(OSError, ValueError):
        return IPv4Address(socket.inet_aton(host))  # the old spellings, such as 127.1 and 0x7f000001
    return None


async def _read(response: httpx.Response, host: str, max_bytes: int) -> bytes:
    body = bytearray()
    if max_bytes:
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > max_bytes:
                raise FetchFailed(f"{host} answered with more than {max_bytes:,} bytes.")
    return bytes(body)


def _what_went_wrong(error: BaseException) -> str:
    """In our own words: the library's can quote the request, or whatever the other side sent."""
    if isinstance(error, socket.gaierror):
        return "could not be found"
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return "has a certificate that could not be verified"
        cause = cause.__cause__ or cause.__context__
    return "could not be connected to" if isinstance(error, httpx.ConnectError) else "did not give a valid answer"


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
