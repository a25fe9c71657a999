"""The server's log: one line an event. It never holds a token, a tile, a position or an address."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime

from aiohttp import web
from aiohttp.http import HttpProcessingError

_USUAL_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_CALLERS_FAULTS = (HttpProcessingError, web.RequestPayloadError, ConnectionError)


def set_up_logging(form: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        LineFormatter(as_json=form == "json" or (form == "auto" and not sys.stderr.isatty()))
    )
    handler.addFilter(
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], _CALLERS_FAULTS))
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("paiyou").setLevel(logging.INFO)
    # A full disk must not turn each line into a traceback.
    logging.raiseExceptions = False


class LineFormatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, event, fields = record.levelname.lower(), _event(record), _fields(record)
        if self._as_json:
            return json.dumps({"time": time, "level": level, "event": event, **fields}, default=str)
        trace = fields.pop("traceback", None)
        pairs = "".join(f" {name}={json.dumps(value, default=str)}" for name, value in fields.items())
        return f"{time} {level} {event}{pairs}" + (f"\n{trace}" if trace else "")


def _event(record: logging.LogRecord) -> str:
    if record.name.startswith("paiyou"):
        return record.getMessage()
    # A library's arguments, and what asyncio says of a callback, could be anything of a player's.
    return f"{record.name}: {str(record.msg).splitlines()[0].partition('(')[0] if record.msg else ''}"


def _fields(record: logging.LogRecord) -> dict[str, object]:
    fields: dict[str, object] = {}
    if record.name.startswith("paiyou"):
        fields = {name: value for name, value in vars(record).items() if name not in _USUAL_FIELDS}
    if record.exc_info and (error := record.exc_info[1]):
        # Where it happened and of what kind it was, but not its words, which could name tiles.
        frames = "".join(traceback.format_tb(error.__traceback__))
        fields["traceback"] = f"Traceback (most recent call last):\n{frames}{type(error).__name__}"
    return fields
