import base64
import json
from ipaddress import ip_address

import pytest
import requests
from cryptography import x509

from paiyou.clock import now_ms
from paiyou.hosting.certificates import schedule
from paiyou.hosting.certificates.keeper import CertificateKeeper
from paiyou.hosting.certificates.settings import AcmeSettings
from paiyou.hosting.certificates.status import CertificateFailure, CertificateStatus, read_status
from paiyou.server.listening import listen, serving
from paiyou.server.redirects import redirecting_app
from tests.support.pebble import Pebble
from tests.support.ports import free_ports

MINUTE, HOUR = 60_000, 3_600_000


@pytest.fixture(scope="module")
def pebble(tmp_path_factory):
    with Pebble(tmp_path_factory.mktemp("authority")) as running:
        yield running


@pytest.fixture
def posted(monkeypatch):
    """What is sent to the authority. Pebble takes any profile and subject, so it cannot judge them."""
    payloads, send = [], requests.Session.request

    def spy(session, method, url, **how):
        if method == "POST" and (payload := json.loads(how["data"])["payload"]):
            payloads.append(json.loads(base64.urlsafe_b64decode(payload + "==")))
        return send(session, method, url, **how)

    monkeypatch.setattr(requests.Session, "request", spy)
    return payloads


def keeper_for(pebble, folder, name="127.0.0.1", **changes):
    settings = {"directory_url": pebble.url, "ca_file": pebble.ca_file} | changes
    return CertificateKeeper(AcmeSettings(name, pebble.http_port, **settings), folder)


def answering(pebble, answers):
    async def no_health(_):
        raise NotImplementedError

    listener = listen("127.0.0.1", pebble.http_port, "", "")
    return serving(redirecting_app("https://127.0.0.1", answers, no_health), listener)


@pytest.mark.parametrize(
    ("name", "kind", "profile", "named"),
    [
        ("127.0.0.1", "ip", "shortlived", x509.IPAddress(ip_address("127.0.0.1"))),
        ("localhost", "dns", "", x509.DNSName("localhost")),
    ],
)
async def test_only_an_address_is_ordered_as_short_lived_and_neither_has_a_common_name(
    pebble, posted, tmp_path, name, kind, profile, named
):
    keeper = keeper_for(pebble, tmp_path, name)
    async with answering(pebble, keeper.answers):
        await keeper.renew()
    assert (keeper.status.failure, read_status(tmp_path)) == (None, keeper.status)
    [order] = [each for each in posted if "identifiers" in each]
    assert (order["identifiers"], order.get("profile", "")) == ([{"type": kind, "value": name}], profile)
    request = x509.load_der_x509_csr(base64.urlsafe_b64decode(posted[-1]["csr"] + "=="))
    assert list(request.subject) == []
    assert list(request.extensions.get_extension_for_class(x509.SubjectAlternativeName).value) == [named]
    assert {file.stat().st_mode & 0o077 for file in [tmp_path / "https", *tmp_path.glob("https/*")]} == {0}

    # A restart uses the certificate until its half-life, but not for another name, nor once it is lost.
    again = keeper_for(pebble, tmp_path, name).status
    assert again.next_try_at == pytest.approx((now_ms() + again.expires_at) / 2, abs=HOUR)
    assert keeper_for(pebble, tmp_path, "127.0.0.2").status.expires_at is None
    next(tmp_path.glob("https/*@*.pem")).write_text("cut off")
    assert keeper_for(pebble, tmp_path, name).status.next_try_at <= now_ms()


async def test_a_closed_port_is_named_and_the_back_off_grows_across_restarts(pebble, tmp_path):
    for minutes in (1, 2):
        await keeper_for(pebble, tmp_path).renew()
        status = keeper_for(pebble, tmp_path).status
        assert status.failure.cause == "port_closed"
        assert status.next_try_at == status.failure.at + minutes * MINUTE
    assert "安全组" in status.failure.advice("zh")


async def test_each_other_failure_names_its_cause(pebble, tmp_path):
    (tmp_path / "cannot_save").touch()
    causes = {
        "wrong_server": {},
        "name_refused": {"name": "blocked.test"},
        "authority_untrusted": {"ca_file": pebble.root},
        "authority_unreachable": {"directory_url": f"https://127.0.0.1:{free_ports(1)[0]}/dir"},
        "cannot_save": {},
    }
    async with answering(pebble, {}):
        for cause, how in causes.items():
            keeper = keeper_for(pebble, tmp_path / cause, **how)
            await keeper.renew()
            assert keeper.status.failure.cause == cause, keeper.status.failure.detail


def test_failures_stay_within_five_an_hour_and_many_tries_come_before_expiry():
    times = [0]
    while times[-1] < 80 * HOUR:
        times.append(schedule.after_failure(CertificateFailure("port_closed", "", times[-1]), len(times)))
    # Five at once, and one more every 12 minutes.
    assert all(count <= 5 + time // (12 * MINUTE) for count, time in enumerate(times, 1))
    assert len(times) > 40


def test_a_rate_limit_is_waited_out_even_by_a_restart_but_another_failure_is_soon_tried_again():
    stated = CertificateFailure("rate_limited", "too many, retry after 1970-01-02 10:00:00 UTC: see", 0)
    assert schedule.after_failure(stated, 1) == 34 * HOUR
    for failure, due in ((stated, 34 * HOUR), (CertificateFailure("dns", "", 0), 12 * MINUTE)):
        status = CertificateStatus("a.test", next_try_at=34 * HOUR, failures=9, failure=failure)
        assert schedule.at_start(status, None, MINUTE) == due


def test_a_wrong_clock_neither_spends_the_weeks_five_certificates_nor_stops_renewal():
    validity, next_year = schedule.Validity(0, 160 * HOUR), 365 * 24 * HOUR
    assert schedule.after_success(validity, 0) == 80 * HOUR
    due = schedule.after_success(validity, next_year)
    assert due - next_year > 7 * 24 * HOUR / 5
    assert schedule.at_start(CertificateStatus("a.test", next_try_at=due), validity, HOUR) == 80 * HOUR
