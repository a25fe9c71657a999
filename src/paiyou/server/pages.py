"""The built client. Its one page answers every address that isn't a file or a route."""

import re
from pathlib import Path

from aiohttp import hdrs, web

from paiyou.refusal import Refusal

CLIENT = Path(__file__).with_name("client")

_FOREVER = "public, max-age=31536000, immutable"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class Pages:
    def __init__(self, folder: Path) -> None:
        self._index = folder / "index.html"
        # Listed once, so that no request's path ever reaches the file system.
        self._files = {
            f"/{p.relative_to(folder).as_posix()}": p for p in folder.rglob("*") if p.suffix in _TYPES
        }
        self.build = "".join(re.findall(r'<script [^>]*src="([^"]+)"', self._index.read_text("utf-8")))
        """The path of the page's script, which holds a hash of the whole client."""

    async def serve(self, request: web.Request) -> web.FileResponse:
        is_hashed = request.path.startswith("/assets/")
        if request.path not in self._files and (
            is_hashed or request.path.startswith("/api/") or "." in request.path
        ):
            raise Refusal("not_found", "nothing is at this address")
        path = self._files.get(request.path, self._index)
        headers = {
            hdrs.CONTENT_TYPE: _TYPES[path.suffix],
            hdrs.CACHE_CONTROL: _FOREVER if is_hashed else "no-cache",
        }
        return web.FileResponse(path, headers=headers)
