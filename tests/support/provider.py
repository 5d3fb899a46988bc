"""A small OpenID provider on loopback that signs in whoever the test says, and errs as it is told to."""

import json
import secrets
import threading
import time
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from authlib.oauth2.rfc7636 import create_s256_code_challenge
from joserfc import jwt
from joserfc.jwk import ECKey

CLIENT_ID, CLIENT_SECRET = "otter", "not-much-of-a-secret"


class Provider:
    def __init__(self):
        self.key = ECKey.generate_key("P-256", auto_kid=True)
        self.status = 200
        self.metadata = {}  # replaces parts of its own
        self._codes, self._userinfo = {}, {}
        provider = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                form = dict(parse_qsl(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()))
                body = json.dumps(provider._answer(self.path, self.headers.get("Authorization"), form)).encode()
                self.send_response(provider.status)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def do_POST(self):
                self.do_GET()

            def log_message(self, *_arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    @property
    def environment(self):
        settings = {"ISSUER": self.url, "CLIENT_ID": CLIENT_ID, "CLIENT_SECRET": CLIENT_SECRET, "TITLE": "Acme"}
        return {f"OTTER_OIDC_{name}": value for name, value in settings.items()}

    def approve(self, url, email, *, key=None, userinfo=None, **claims):
        """Where it sends a browser that came to `url`. A claim that is None is left out."""
        asked, now = dict(parse_qsl(urlsplit(url).query)), int(time.time())
        assert url.startswith(f"{self.url}/authorize?")
        assert (asked["code_challenge_method"], asked["client_id"]) == ("S256", CLIENT_ID)
        usual = {"iss": self.url, "sub": "7", "aud": CLIENT_ID, "iat": now, "exp": now + 60, "nonce": asked["nonce"]}
        claims = usual | {"email": email, "email_verified": True} | claims
        given = {name: value for name, value in claims.items() if value is not None}
        code = secrets.token_urlsafe()
        self._codes[code] = asked, jwt.encode({"alg": "ES256", "kid": self.key.kid}, given, key or self.key)
        self._userinfo[f"Bearer for-{code}"] = userinfo or given
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def _answer(self, path, authorization, form):
        if path == "/keys":
            return {"keys": [self.key.as_dict(private=False)]}
        if path == "/userinfo":
            return self._userinfo[authorization]
        if path == "/token":
            return self._tokens(authorization, form)
        paths = {"issuer": "", "authorization_endpoint": "/authorize", "token_endpoint": "/token"}
        paths |= {"jwks_uri": "/keys", "userinfo_endpoint": "/userinfo"}
        return {name: self.url + each for name, each in paths.items()} | self.metadata

    def _tokens(self, authorization, form):
        if "client_secret_basic" in self.metadata.get("token_endpoint_auth_methods_supported", ["client_secret_basic"]):
            is_client = authorization == "Basic " + b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        else:
            is_client = (authorization, form.get("client_secret")) == (None, CLIENT_SECRET)
        if not is_client:
            return {"error": "invalid_client"}
        asked, id_token = self._codes.pop(form["code"], ({}, None))
        proof = create_s256_code_challenge(form["code_verifier"]), form["redirect_uri"]
        if proof != (asked.get("code_challenge"), asked.get("redirect_uri")):
            return {"error": "invalid_grant"}
        return {"access_token": f"for-{form['code']}", "token_type": "Bearer", "id_token": id_token}
