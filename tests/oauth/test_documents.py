"""Client ID metadata documents. The only server that is fetched from is the test's own, on loopback."""

import json
import select
import socket
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import pytest

from otter_platform.accounts.oauth import documents
from otter_platform.operations import outbound
from tests.oauth.flow import CALLBACK, App
from tests.support.certificates import write_certificate
from tests.support.receiver import Receiver


@pytest.fixture
def site(server, tmp_path, monkeypatch):
    file = write_certificate(tmp_path / "site.pem", "localhost")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    monkeypatch.setattr(outbound, "_tls", lambda: ssl.create_default_context(cafile=file))
    monkeypatch.setattr(server.platform.settings, "private_targets", (ip_network("127.0.0.1/32"),))
    with Receiver(context) as running:
        running.client_id = f"https://localhost:{running.port}/{tmp_path.name}.json"
        publish(running)
        yield running


@pytest.fixture
def helper(nobody, site):
    return App(nobody, site.client_id)


def publish(site, **changes):
    document = {"client_id": site.client_id, "client_name": "Published", "redirect_uris": [CALLBACK]}
    site.body = json.dumps(document | changes).encode()


def test_a_client_is_known_by_its_document(helper, site, owner, time_travel):
    methods = {"token_endpoint_auth_methods_supported": ["none", "private_key_jwt"]}
    publish(site, token_endpoint_auth_method="private_key_jwt", **methods)
    assert "Its name comes from <b>localhost</b>" in helper.ask(owner.http).text
    assert helper.works(helper.refresh(helper.connect(owner.http)).json())
    assert helper.ask(owner.http, redirect_uri="https://other.test/").status_code == 400
    assert len(site.requests) == 1

    publish(site, client_name="Renamed")
    time_travel(minutes=11)
    assert "Renamed" in helper.ask(owner.http).text
    for site.status in (503, 403):
        time_travel(days=2)
        assert "Renamed" in helper.ask(owner.http).text
    site.status = 410
    assert helper.ask(owner.http).status_code == 400


def test_the_outbound_proxy_is_used(helper, site, owner, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy, ThreadPoolExecutor() as pool:
        proxy.settimeout(10)
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "nothing.invalid")
        page = pool.submit(helper.ask, owner.http)
        with proxy.accept()[0] as client, socket.create_connection(("127.0.0.1", site.port)) as far:
            assert client.recv(4096).startswith(f"CONNECT localhost:{site.port} ".encode())
            client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            while data := (ready := select.select([client, far], [], [], 10)[0][0]).recv(65536):
                (far if ready is client else client).sendall(data)
        assert "Published" in page.result().text


def test_the_operator_can_leave_only_registration(server, helper, site, nobody, owner, monkeypatch):
    monkeypatch.setattr(server.platform.settings, "oauth_client_documents", False)
    metadata = nobody.get("/.well-known/oauth-authorization-server").json()
    assert (metadata["client_id_metadata_document_supported"], helper.ask(owner.http).status_code) == (False, 400)
    assert site.requests == []
    assert helper.works(App(nobody).connect(owner.http))


def test_a_stranger_makes_the_server_fetch_nothing(helper, site, nobody):
    assert helper.ask(nobody).headers["location"].startswith("/sign-in")
    assert helper.exchange("code").status_code == helper.post("/oauth/revoke", token="a").status_code == 401
    assert site.requests == []


def test_only_https_to_a_public_address_is_fetched(server, helper, site, owner, monkeypatch):
    origin = f"localhost:{site.port}"
    for url in (f"http://{origin}/a", f"https://{origin}/", f"https://{origin}/a/../b", f"https://a@{origin}/a"):
        assert "must be https, with a path" in helper.ask(owner.http, client_id=url).text
    monkeypatch.setattr(server.platform.settings, "private_targets", ())
    for url in (site.client_id, f"https://127.0.0.1:{site.port}/a"):
        assert "private address" in helper.ask(owner.http, client_id=url).text
    assert site.requests == []


def test_a_document_that_cannot_be_used_is_explained(helper, site, owner, monkeypatch):
    for changes, cause in (
        ({"client_id": "https://other.test/client.json"}, "its own address"),
        ({"redirect_uris": ["http://other.test/"]}, "redirect URI must be"),
        ({"token_endpoint_auth_method": "client_secret_post"}, "token_endpoint_auth_method"),
        ({"padding": "a" * 20_000}, "more than 16,000 bytes"),
    ):
        publish(site, **changes)
        assert cause in helper.ask(owner.http).text
    publish(site)
    site.status, site.headers = 302, {"Location": site.client_id}
    assert "answered with 302" in helper.ask(owner.http).text
    assert len(site.requests) == 5
    site.drips_after = b"HTTP/1.1 200 OK\r\n\r\n"
    monkeypatch.setattr(documents, "SECONDS", 0.2)
    assert "did not answer within" in helper.ask(owner.http).text
    assert helper.answer(owner.http).status_code == 400


def test_slow_documents_hold_few_threads(helper, site, owner, monkeypatch):
    arrived, go_on = threading.Semaphore(0), threading.Event()
    site.before_answering = lambda: (arrived.release(), go_on.wait(30))
    monkeypatch.setattr(documents, "SECONDS", 30)
    with ThreadPoolExecutor() as pool:
        held = [pool.submit(helper.ask, owner.http) for _ in range(documents.AT_ONCE)]
        assert all(arrived.acquire(timeout=30) for _ in held)
        one_more, boards = helper.ask(owner.http), owner.call("my_boards")
        go_on.set()
    assert (one_more.status_code, "busy" in one_more.text, boards) == (503, True, [])
    assert [each.result().status_code for each in held] == [200] * documents.AT_ONCE
