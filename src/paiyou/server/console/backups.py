"""The console: downloading a backup."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from aiohttp import hdrs, web

from paiyou.clock import now_ms
from paiyou.hosting.backups.job import BackupFailed
from paiyou.refusal import Refusal
from paiyou.server.console.context import operator
from paiyou.server.context import services
from paiyou.store import operators

routes = web.RouteTableDef()

_CHUNK_BYTES = 256 * 1024

log = logging.getLogger(__name__)


@routes.post("/api/console/backup")
async def download_backup(request: web.Request) -> web.StreamResponse:
    name, server = await operator(request), services(request)
    try:
        async with server.backups.fresh_copy() as file:
            await server.database.write(operators.log, now_ms(), name, "download_backup", "")
            now = datetime.fromtimestamp(now_ms() / 1000, server.config.zone)
            return await _send(request, file, f"paiyou-{now:%Y-%m-%d-%H%M}.db")
    except BackupFailed as failed:
        log.error("A backup for the console failed", extra={"cause": str(failed)})
        if failed.cause == "disk_full":
            raise Refusal("disk_full", str(failed)) from None
        raise Refusal("backup_failed", str(failed)) from None


async def _send(request: web.Request, file: Path, name: str) -> web.StreamResponse:
    """Not a `FileResponse`, which would open the file only after it has been deleted."""
    response = web.StreamResponse(headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="{name}"'})
    response.content_type = "application/vnd.sqlite3"
    response.content_length = (await asyncio.to_thread(file.stat)).st_size
    with await asyncio.to_thread(file.open, "rb") as source, suppress(ConnectionError):
        await response.prepare(request)
        while chunk := await asyncio.to_thread(source.read, _CHUNK_BYTES):
            await response.write(chunk)
    return response
