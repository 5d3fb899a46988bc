"""The guard, as a pure function; and the client, against a receiver that the test starts on loopback."""

import gzip
import logging
import socket
import ssl
from ipaddress import ip_address, ip_network

import pytest
from pydantic import ValidationError

from otter_platform.api import FetchFailed, FetchRefused, FetchTimedOut, HttpClient
from otter_platform.operations import outbound
from otter_platform.operations.outbound import checked_url, may_reach
from otter_platform.settings import Settings
from tests.support.certificates import write_certificate
from tests.support.receiver import Receiver

CLIENT = HttpClient([ip_network("127.0.0.1")])
NOT_PUBLIC_V4 = [
    "0.0.0.0", "0.1.2.3", "10.0.0.1", "100.64.0.1", "127.0.0.1", "127.255.255.254", "169.254.1.1", "172.16.0.1",
    "172.31.255.255", "192.0.0.100", "192.0.2.1", "192.88.99.1", "192.168.1.1", "198.18.0.1", "198.51.100.1",
    "203.0.113.1", "224.0.0.1", "239.255.255.250", "240.0.0.1", "255.255.255.255",
]  # fmt: skip
NOT_PUBLIC_V6 = [
    "::", "::1", "::10.0.0.1", "::ffff:0:10.0.0.1", "64:ff9b:1::a00:1", "100::1", "2001::1", "2001:db8::1", "3fff::1",
    "fc00::1", "fd12::1", "fe80::1", "fec0::1", "ff02::1", "ff0e::1",
]  # fmt: skip


def forms_of(text):
    """An IPv4 address as itself, IPv4-mapped, behind NAT64 and in 6to4."""
    packed = ip_address(text).packed
    six_to_four = b"\x20\x02" + packed + bytes(9) + b"\x01"
    return [ip_address(each) for each in (text, f"::ffff:{text}", f"64:ff9b::{text}", six_to_four)]


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def lookups(monkeypatch):
    """Makes every name resolve to `lookups.answer`, and notes the names that were asked for."""

    class Lookups(list):
        answer = ("127.0.0.1",)

    def getaddrinfo(host, *_rest, **_options):
        asked.append(host)
        if not asked.answer:
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (each, 0)) for each in asked.answer]

    asked = Lookups()
    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return asked


@pytest.fixture
def tls_receiver(tmp_path, monkeypatch):
    """Has a certificate for hooks.test, which the client trusts."""
    file = write_certificate(tmp_path / "hooks.pem", "hooks.test")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    outbound._tls.cache_clear()
    with Receiver(context) as running:
        yield running
    outbound._tls.cache_clear()


@pytest.mark.parametrize("text", NOT_PUBLIC_V4)
def test_an_ipv4_address_that_is_not_public_is_refused_in_every_form_unless_allowed(text):
    assert [may_reach(each) for each in forms_of(text)] == [False] * 4
    assert [may_reach(each, [ip_network(text)]) for each in forms_of(text)] == [True] * 4


@pytest.mark.parametrize("text", NOT_PUBLIC_V6)
def test_an_ipv6_address_that_is_not_public_is_refused_unless_allowed(text):
    assert not may_reach(ip_address(text))
    assert may_reach(ip_address(text), [ip_network(text)])


def test_public_addresses_pass():
    public = [*forms_of("93.184.216.34"), *map(ip_address, ("172.32.0.1", "100.128.0.1", "2600::1"))]
    assert [each for each in public if not may_reach(each)] == []


def test_an_allowance_opens_only_its_own_network():
    allowed = [ip_network("10.1.0.0/16"), ip_network("::/0")]
    assert may_reach(ip_address("10.1.2.3"), allowed)
    assert not any(may_reach(each, allowed) for each in (*forms_of("10.2.0.1"), *forms_of("127.0.0.1")))


@pytest.mark.parametrize(
    "host", ["127.0.0.1", "10.0.0.1:8080", "[::1]", "[::ffff:7f00:1]", "2130706433", "0x7f000001", "127.1", "0"]
)
def test_a_private_literal_is_refused_however_it_is_spelt(host, lookups):
    with pytest.raises(FetchRefused, match=r"private address.*OTTER_PRIVATE_TARGETS"):
        checked_url(f"http://{host}/path")
    assert lookups == []


@pytest.mark.parametrize(
    "url",
    [
        "", "hooks.test/hush", "//hooks.test/hush", "ftp://hooks.test/hush", "file:///hush", "https:///hush",
        "https://hooks.test:0/hush", "https://hooks.test:65536/hush", "https://hooks.test:x/hush", "http://[::1/hush",
        "https://a b.test/hush", "https://hooks.test/hush\r\nX: y", "https://me:hush@hooks.test/", "http://xn--/hush",
        "http://[fe80::1%25eth0]/hush", "http://0177.0.0.1/hush", "http://a..test/hush", f"http://{'a' * 64}.test/hush",
    ],
)  # fmt: skip
def test_what_is_not_a_plain_http_url_is_refused_without_being_quoted(url):
    with pytest.raises(FetchRefused) as caught:
        checked_url(url)
    assert "hush" not in caught.value.message


def test_checking_a_url_looks_up_no_name(lookups):
    hosts = [checked_url(url).host for url in ("HTTPS://Hooks.Test:8443/a?b", "http://localhost", "http://bücher.test")]
    assert (hosts, lookups) == (["hooks.test", "localhost", "bücher.test"], [])


def test_the_allowance_is_read_from_the_environment(monkeypatch):
    monkeypatch.delenv("OTTER_PRIVATE_TARGETS", raising=False)
    assert Settings().private_targets == ()
    monkeypatch.setenv("OTTER_PRIVATE_TARGETS", "10.1.0.0/16, ::1")
    assert Settings().private_targets == (ip_network("10.1.0.0/16"), ip_network("::1"))
    monkeypatch.setenv("OTTER_PRIVATE_TARGETS", "intranet")
    with pytest.raises(ValidationError, match="private_targets"):
        Settings()


def test_a_request_goes_out_and_its_answer_comes_back_with_nothing_logged_of_the_url(receiver, caplog):
    caplog.set_level(logging.DEBUG)
    receiver.status, receiver.headers, receiver.body = 418, {"X-Kind": "teapot"}, b"short and stout"
    reply = CLIENT.fetch("POST", f"{receiver.url}/hush?a=1", headers={"X-Note": "hello"}, body=b"tea")
    assert (reply.status, reply.headers["x-kind"], reply.body) == (418, "teapot", b"short and stout")
    [request] = receiver.requests
    assert (request.path, request.headers["x-note"], request.body) == ("/hush?a=1", "hello", b"tea")
    assert "hush" not in caplog.text


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_loopback_is_reached_only_when_allowed(receiver, host):
    url = f"http://{host}:{receiver.port}/"
    with pytest.raises(FetchRefused, match=f"{host} is a private address"):
        HttpClient().fetch("GET", url)
    assert receiver.requests == []
    assert CLIENT.fetch("GET", url).status == 200


def test_a_name_is_looked_up_once_and_stays_in_the_host_header(receiver, lookups):
    CLIENT.fetch("GET", f"http://hooks.test:{receiver.port}/")
    assert lookups == [b"hooks.test"]
    assert receiver.requests[0].headers["host"] == f"hooks.test:{receiver.port}"


def test_of_several_addresses_the_refused_are_passed_over_and_the_rest_tried_in_turn(receiver, lookups):
    lookups.answer = ("127.0.0.2", "127.0.0.3", "127.0.0.1")
    client = HttpClient([ip_network("127.0.0.1"), ip_network("127.0.0.3")])
    with Receiver(host="127.0.0.2", port=receiver.port) as refused, socket.socket() as deaf:
        deaf.bind(("127.0.0.3", receiver.port))
        client.fetch("POST", f"http://hooks.test:{receiver.port}/", body=b"once")
    assert (refused.requests, [each.body for each in receiver.requests]) == ([], [b"once"])


def test_the_certificate_is_checked_against_the_name(tls_receiver, lookups):
    assert CLIENT.fetch("GET", f"https://hooks.test:{tls_receiver.port}/").status == 200
    with pytest.raises(FetchFailed, match="certificate"):
        CLIENT.fetch("GET", f"https://other.test:{tls_receiver.port}/")
    assert len(tls_receiver.requests) == 1


def test_a_redirect_is_not_followed(receiver):
    receiver.status, receiver.headers = 307, {"Location": f"{receiver.url}/elsewhere"}
    assert CLIENT.fetch("GET", f"{receiver.url}/first").status == 307
    assert [each.path for each in receiver.requests] == ["/first"]


def test_the_environments_proxy_is_not_used(receiver, monkeypatch):
    with Receiver() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        monkeypatch.setenv("no_proxy", "")
        CLIENT.fetch("GET", receiver.url)
    assert (len(proxy.requests), len(receiver.requests)) == (0, 1)


def test_the_body_is_capped_and_never_unpacked(receiver):
    receiver.headers, receiver.body = {"Content-Encoding": "gzip"}, gzip.compress(bytes(1_000_000))
    size = len(receiver.body)
    assert CLIENT.fetch("GET", receiver.url, max_bytes=size).body == receiver.body
    assert CLIENT.fetch("GET", receiver.url, max_bytes=0).body == b""
    with pytest.raises(FetchFailed, match="more than"):
        CLIENT.fetch("GET", receiver.url, max_bytes=size - 1)


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"], ids=["head", "body"])
def test_the_deadline_ends_an_answer_that_drips_for_ever(receiver, start):
    receiver.drips_after = start
    with pytest.raises(FetchTimedOut, match=r"within 0\.2 seconds"):
        CLIENT.fetch("GET", receiver.url, seconds=0.2)


def test_other_failures_say_what_went_wrong(receiver, lookups):
    receiver.drips_after = b"not HTTP\r\n\r\n"
    with pytest.raises(FetchFailed, match="did not give a valid answer"):
        CLIENT.fetch("GET", receiver.url)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(FetchFailed, match="could not be connected to"):
            CLIENT.fetch("GET", f"http://127.0.0.1:{deaf.getsockname()[1]}/")
    lookups.answer = ()
    with pytest.raises(FetchFailed, match=r"hooks\.test could not be found"):
        CLIENT.fetch("GET", "http://hooks.test/")
