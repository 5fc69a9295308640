"""How we prove to a FHIR server who we are.

Keep one of these for as long as you can: it holds the token.
"""

import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import quote

import httpx2

from fhir_bridge.client.errors import NotFhirError, json_of, refused, unreachable

# Only a client with a key needs jwt and cryptography, which take 8 MB.
if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric import ec, rsa

    SigningKey = rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey

_WHO = "the token endpoint"
_ASSERTION_SECONDS = 240  # SMART allows five minutes, and clocks differ.
_CURVES = {"secp256r1": "ES256", "secp384r1": "ES384", "secp521r1": "ES512"}


@dataclass(frozen=True)
class BearerToken:
    token: str = field(repr=False)


class OAuthClient:
    """The client credentials grant: with a `secret`, or with a `private_key` in PEM for SMART
    Backend Services.

    SMART requires `key_id` with a key. Only a lenient server does without it.
    """

    def __init__(
        self,
        client_id: str,
        *,
        secret: str | None = None,
        private_key: bytes | None = None,
        key_id: str | None = None,
        scope: str | None = None,
        token_url: str | None = None,
    ) -> None:
        if (secret is None) == (private_key is None):
            raise ValueError("give either a secret or a private key")
        self._client_id = client_id
        self._secret = secret
        self._key_id = key_id
        self._token_url = token_url
        self._key = signing_key(private_key) if private_key is not None else None
        self._scope = scope or ("system/*.cruds" if self._key else None)
        self._token, self._renew_at, self._lock = "", 0.0, threading.Lock()

    def token(
        self, timeout: float, discover: Callable[[], str], *, rejected: str | None = None
    ) -> str:
        """A new one if ours is near its end or was `rejected`.

        `discover` finds a token URL that was not given.
        """
        with self._lock:
            if time.monotonic() >= self._renew_at or self._token == rejected:
                self._token_url = self._token_url or discover()
                self._token, lifetime = self._fetch(self._token_url, timeout)
                self._renew_at = time.monotonic() + lifetime - min(60, lifetime / 2)
            return self._token

    def _fetch(self, url: str, timeout: float) -> tuple[str, float]:
        form = {
            "grant_type": "client_credentials",
            **({"scope": self._scope} if self._scope else {}),
        }
        try:
            if self._key:
                response = httpx2.post(
                    url, data=form | self._assertion(url, *self._key), timeout=timeout
                )
            else:
                secret = str(self._secret)
                basic = (quote(self._client_id, safe=""), quote(secret, safe=""))
                response = httpx2.post(url, data=form, auth=basic, timeout=timeout)
                # Some servers take the secret only in the form.
                if response.status_code in (400, 401):
                    in_form = {"client_id": self._client_id, "client_secret": secret}
                    response = httpx2.post(url, data=form | in_form, timeout=timeout)
        except httpx2.HTTPError as error:
            raise unreachable(error, _WHO) from None
        if not response.is_success:
            problem = refused(response, _WHO)
            # Its 400 or 404 must not pass for the FHIR server's answer about a record.
            problem.status = 401
            raise problem
        granted = json_of(response)
        if not isinstance(token := granted.get("access_token"), str) or not token:
            raise NotFhirError(f"{_WHO} gave no access token")
        lifetime = str(granted.get("expires_in", ""))
        return token, float(lifetime) if lifetime.isdecimal() else 300

    def _assertion(self, url: str, key: "SigningKey", algorithm: str) -> dict[str, str]:
        import jwt

        claims = {
            "iss": self._client_id,
            "sub": self._client_id,
            "aud": url,
            "jti": uuid.uuid4().hex,
        }
        expiry = {"exp": int(time.time()) + _ASSERTION_SECONDS}
        headers = {"kid": self._key_id} if self._key_id else None
        return {
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": jwt.encode(claims | expiry, key, algorithm, headers),
        }


Credentials = BearerToken | OAuthClient


def signing_key(pem: bytes) -> tuple["SigningKey", str]:
    """The key, and the algorithm that goes with it."""
    from cryptography.hazmat.primitives.asymmetric import ec, rsa
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    try:
        key = load_pem_private_key(pem, password=None)
    except (TypeError, ValueError):
        key = None
    if isinstance(key, rsa.RSAPrivateKey):
        return key, "RS384"
    if isinstance(key, ec.EllipticCurvePrivateKey) and key.curve.name in _CURVES:
        return key, _CURVES[key.curve.name]
    raise ValueError("not an RSA or EC private key in PEM, without a password")
