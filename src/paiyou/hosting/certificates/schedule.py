"""When to ask the authority next. Times are in milliseconds.

Let's Encrypt allows five failed checks an hour, and five certificates a week for one name or address.
"""

import re
from dataclasses import dataclass
from datetime import datetime

from paiyou.hosting.certificates.status import CertificateFailure, CertificateStatus

_MINUTE = 60_000
_LONGEST_BACK_OFF = 120 * _MINUTE
_AFTER_RATE_LIMIT = 360 * _MINUTE
_AFTER_RESTART = 12 * _MINUTE
_LONGEST_WAIT = 8 * 24 * 60 * _MINUTE
_RETRY_AFTER = re.compile(r"retry after (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) UTC")


@dataclass(frozen=True)
class Validity:
    starts_at: int
    expires_at: int

    @property
    def half_life_at(self) -> int:
        return (self.starts_at + self.expires_at) // 2


def back_off(failures: int) -> int:
    return min(_MINUTE << (failures - 1), _LONGEST_BACK_OFF)


def after_success(validity: Validity, now: int) -> int:
    # To a fast clock every new certificate is old already, and the week's five would go in a minute.
    return max(validity.half_life_at, now + (validity.expires_at - validity.starts_at) // 4)


def after_failure(failure: CertificateFailure, failures: int) -> int:
    usual = failure.at + back_off(failures)
    if failure.cause != "rate_limited":
        return usual
    if stated := _RETRY_AFTER.search(failure.detail):
        return max(usual, int(datetime.fromisoformat(f"{stated[1]}Z").timestamp() * 1000))
    return failure.at + _AFTER_RATE_LIMIT


def at_start(status: CertificateStatus, validity: Validity | None, now: int) -> int:
    due = status.next_try_at
    if due > now + _LONGEST_WAIT or not (validity or status.failures):
        due = now  # The clock was wrong then, or the certificate's file is gone.
    elif status.failure and status.failure.cause != "rate_limited":
        # A host who has just mended the cause restarts the server, and should not wait for hours.
        due = min(due, status.tried_at + _AFTER_RESTART)
    return max(due, validity.half_life_at) if validity else due
