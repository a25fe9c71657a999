"""Keeps a running server's certificate fresh."""

import asyncio
import logging
import os
import ssl
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, urlsplit

import msgspec
from cryptography import x509
from msgspec.structs import replace

from paiyou.clock import now_ms
from paiyou.hosting.certificates import schedule
from paiyou.hosting.certificates.ordering import OrderFailed, new_account_key, order_certificate
from paiyou.hosting.certificates.settings import AcmeSettings
from paiyou.hosting.certificates.status import (
    FOLDER,
    STATUS_FILE,
    Cause,
    CertificateFailure,
    CertificateStatus,
    read_status,
)

# A machine may sleep, or its clock be set, so the time is read again this often.
_LONGEST_SLEEP_SECONDS = 60

log = logging.getLogger(__name__)


class CertificateKeeper:
    def __init__(self, settings: AcmeSettings, data_folder: Path) -> None:
        self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        """It holds one certificate, so it needs no SNI. A new one leaves open connections as they are."""
        self.answers: dict[str, str] = {}
        """What plain HTTP must answer to the authority, by token."""
        self._settings, self._folder = settings, data_folder / FOLDER
        authority = urlsplit(settings.directory_url).netloc
        self._file = self._folder / quote(f"{settings.name}@{authority}.pem", safe="@")
        validity = None
        with suppress(OSError, ValueError):
            validity = self._load()
        status = read_status(data_folder)
        if not status or (status.name, status.directory_url) != (settings.name, settings.directory_url):
            status = CertificateStatus(settings.name, settings.directory_url)
        self.status = replace(
            status,
            expires_at=validity.expires_at if validity else None,
            next_try_at=schedule.at_start(status, validity, now_ms()),
        )

    async def run(self, on_tried: Callable[[CertificateStatus], None]) -> None:
        with suppress(OSError):
            self._save_status()
        while True:
            if (wait := self.status.next_try_at - now_ms()) > 0:
                await asyncio.sleep(min(wait / 1000, _LONGEST_SLEEP_SECONDS))
                continue
            await self.renew()
            with suppress(OSError):  # The terminal that was told may be gone.
                on_tried(self.status)

    async def renew(self) -> None:
        now, failures = now_ms(), self.status.failures + 1
        # Saved as failed beforehand, so that a server that keeps crashing backs off too.
        self.status = replace(
            self.status, tried_at=now, failures=failures, next_try_at=now + schedule.back_off(failures)
        )
        try:
            await _in_daemon_thread(self._fetch)
            validity = self._load()
        except OrderFailed as error:
            self._note_failure(error.cause, error)
        except OSError as error:
            self._note_failure("other" if isinstance(error, ssl.SSLError) else "cannot_save", error)
        except Exception as error:  # No answer of an authority's, however odd, may end the renewals.
            self._note_failure("other", error)
        else:
            self.status = replace(
                self.status,
                expires_at=validity.expires_at,
                next_try_at=schedule.after_success(validity, now_ms()),
                failures=0,
                failure=None,
            )
            log.info("A new certificate is in use")
        with suppress(OSError):
            self._save_status()

    def _fetch(self) -> None:
        self._save_status()
        account = self._folder / "account.pem"
        if not account.exists():
            _write_privately(account, new_account_key())
        # The key and the chain share a file, so that no crash can leave one without the other.
        _write_privately(self._file, order_certificate(self._settings, account.read_bytes(), self.answers))

    def _load(self) -> schedule.Validity:
        leaf = x509.load_pem_x509_certificate(self._file.read_bytes())
        self.tls.load_cert_chain(self._file)
        times = leaf.not_valid_before_utc, leaf.not_valid_after_utc
        return schedule.Validity(*(int(time.timestamp() * 1000) for time in times))

    def _note_failure(self, cause: Cause, error: Exception) -> None:
        failure = CertificateFailure(cause, str(error)[:500], now_ms())
        next_try_at = schedule.after_failure(failure, self.status.failures)
        self.status = replace(self.status, failure=failure, next_try_at=next_try_at)
        fields = {"cause": cause, "advice": failure.advice("en"), "detail": failure.detail}
        log.error("No certificate was issued", extra=fields)

    def _save_status(self) -> None:
        _write_privately(self._folder / STATUS_FILE, msgspec.json.encode(self.status))


def _write_privately(file: Path, data: bytes) -> None:
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    draft = file.with_suffix(".new")
    with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as target:
        target.write(data)
        target.flush()
        os.fsync(target.fileno())
    draft.replace(file)


async def _in_daemon_thread(work: Callable[[], None]) -> None:
    """An order can take minutes, and a server that is told to stop would wait for an executor's thread."""
    done: Future[None] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            work()
        except Exception as error:
            done.set_exception(error)
        else:
            done.set_result(None)

    threading.Thread(target=run, name="certificate", daemon=True).start()
    await asyncio.wrap_future(done)
