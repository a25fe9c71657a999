"""Orders one certificate, through certbot's `acme` library. Every call here blocks."""

from pathlib import Path

import requests
from acme import challenges, client, crypto_util, errors, messages
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from josepy.jwk import JWK, JWKRSA

from paiyou.hosting.certificates.settings import AcmeSettings
from paiyou.hosting.certificates.status import Cause

# Let's Encrypt certifies an IP address under no other profile.
_PROFILE_FOR_ADDRESSES = "shortlived"
_TIMEOUT_SECONDS = 30

_CAUSES: dict[str | None, Cause] = {
    "connection": "port_closed",
    "unauthorized": "wrong_server",
    "incorrectResponse": "wrong_server",
    "tls": "wrong_server",
    "dns": "dns",
    "rateLimited": "rate_limited",
    "rejectedIdentifier": "name_refused",
    "unsupportedIdentifier": "name_refused",
    "caa": "name_refused",
    "serverInternal": "authority_unreachable",
}


class OrderFailed(Exception):
    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(detail)
        self.cause: Cause = cause


def new_account_key() -> bytes:
    return _pem(rsa.generate_private_key(65537, 2048))


def order_certificate(settings: AcmeSettings, account_key: bytes, answers: dict[str, str]) -> bytes:
    """A new key and its certificate chain, in PEM. Port 80 must serve `answers`, by token, meanwhile."""
    try:
        return _order(settings, JWKRSA.load(account_key), answers)
    except errors.ValidationError as error:
        problems = (each.error for failed in error.failed_authzrs for each in failed.body.challenges)
        raise _explained(next(filter(None, problems))) from None
    except errors.IssuanceError as error:
        raise _explained(error.error) from None
    except messages.Error as error:
        raise _explained(error) from None
    except requests.exceptions.SSLError as error:
        raise OrderFailed("authority_untrusted", str(error)) from None
    except (OSError, errors.ClientError, errors.TimeoutError) as error:
        raise OrderFailed("authority_unreachable", str(error) or "it did not finish in time") from None
    finally:
        answers.clear()


def _order(settings: AcmeSettings, account_key: JWK, answers: dict[str, str]) -> bytes:
    authority = _sign_in(settings.directory_url, settings.ca_file, account_key)
    key = _pem(ec.generate_private_key(ec.SECP256R1()))
    # `make_csr` leaves the subject empty, as it must be for an address.
    if settings.address:
        request = crypto_util.make_csr(key, ipaddrs=[settings.address])
        order = authority.new_order(request, _PROFILE_FOR_ADDRESSES)
    else:
        order = authority.new_order(crypto_util.make_csr(key, [settings.name]))
    for authorization in order.authorizations:
        if authorization.body.status != messages.STATUS_PENDING:
            continue
        for offer in authorization.body.challenges:
            if isinstance(offer.chall, challenges.HTTP01):
                response, answers[offer.chall.encode("token")] = offer.response_and_validation(account_key)
                authority.answer_challenge(offer, response)
    chain: str = authority.poll_and_finalize(order).fullchain_pem
    return key + chain.encode()


def _sign_in(directory_url: str, ca_file: Path | None, key: JWK) -> client.ClientV2:
    network = client.ClientNetwork(
        key,
        # Annotated as a bool, but handed to `requests`, which takes a file's name too.
        verify_ssl=str(ca_file) if ca_file else True,  # type: ignore[arg-type]
        user_agent="paiyou",
        timeout=_TIMEOUT_SECONDS,
    )
    authority = client.ClientV2(client.ClientV2.get_directory(directory_url, network), network)
    try:
        authority.new_account(messages.NewRegistration.from_data(terms_of_service_agreed=True))
    except errors.ConflictError as known:
        network.account = messages.RegistrationResource(uri=known.location, body=messages.Registration())
    return authority


def _explained(problem: messages.Error) -> OrderFailed:
    return OrderFailed(_CAUSES.get(problem.code, "other"), problem.detail or str(problem))


def _pem(key: rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey) -> bytes:
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
