"""The built client. Its one page answers every address that isn't a file or a route."""

import re
from contextlib import suppress
from html import escape
from pathlib import Path

from aiohttp import hdrs, web

from paiyou.circles.members import invitation
from paiyou.hosting.words import Language, Words
from paiyou.refusal import Refusal
from paiyou.server.context import guessing, services

CLIENT = Path(__file__).with_name("client")

_FOREVER = "public, max-age=31536000, immutable"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".mp3": "audio/mpeg",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
# A chat app may take a full stop after a link for a part of it, so these pages may have a dot in them.
_SHARED_LINK = re.compile(r"/[a-z]/")
_ROOM_LINK = re.compile(r"/r/([0-9]{6})(?![0-9])")
_CIRCLE_LINK = re.compile(r"/c/([0-9]{10})(?![0-9])")
_DESCRIPTION_TAG = re.compile(r'<meta\s+name="description"[^>]*>')
_TITLE_TAG = re.compile(r"<title>[^<]*</title>")

_INVITATION = Words("Come and play mahjong! Room {code}", "来打麻将！房间号 {code}")
_HOW_TO_JOIN = Words(
    "Tap to take a seat. There is nothing to install and no sign-up.", "点开就能入座，不用下载，不用注册。"
)
_CIRCLE = Words("Our mahjong circle", "我们的麻将亲友圈")
_NAMED_CIRCLE = Words("{name} · Our mahjong circle", "{name} · 麻将亲友圈")
_HOW_TO_ENTER = Words(
    "Tap to see who is playing and take a seat. There is nothing to install and no sign-up.",
    "点开看看谁在打，点一下就入座。不用下载，不用注册。",
)


class Pages:
    def __init__(self, folder: Path) -> None:
        self._index = folder / "index.html"
        self._html = self._index.read_text("utf-8")
        # Listed once, so that no request's path ever reaches the file system.
        self._files = {
            f"/{p.relative_to(folder).as_posix()}": p for p in folder.rglob("*") if p.suffix in _TYPES
        }
        self.build = "".join(re.findall(r'<script [^>]*src="([^"]+)"', self._html))
        """The path of the page's script, which holds a hash of the whole client."""

    async def serve(self, request: web.Request) -> web.StreamResponse:
        path = request.path
        if room := _ROOM_LINK.match(path):
            # No room is looked up, so the page cannot tell which codes exist.
            return self._with_preview(request, _INVITATION, _HOW_TO_JOIN, code=room[1])
        if circle := _CIRCLE_LINK.match(path):
            name = await _name_of_circle(request, circle[1])
            return self._with_preview(request, _NAMED_CIRCLE if name else _CIRCLE, _HOW_TO_ENTER, name=name)
        is_hashed = path.startswith("/assets/")
        is_page = _SHARED_LINK.match(path) or not (is_hashed or path.startswith("/api/") or "." in path)
        if path not in self._files and not is_page:
            raise Refusal("not_found", "nothing is at this address")
        file = self._files.get(path, self._index)
        headers = {
            hdrs.CONTENT_TYPE: _TYPES[file.suffix],
            hdrs.CACHE_CONTROL: _FOREVER if is_hashed else "no-cache",
        }
        return web.FileResponse(file, headers=headers)

    def _with_preview(self, request: web.Request, heading: Words, text: Words, **parts: str) -> web.Response:
        """The page, with what a chat shows of its link."""
        language: Language = "en" if request.headers.get(hdrs.ACCEPT_LANGUAGE, "")[:2] == "en" else "zh"
        title = escape(heading.in_language(language).format(**parts))
        description = escape(text.in_language(language))
        picture = escape(f"{services(request).addresses.base_for_links(request)}/icon-180.png")
        tags = (
            f'<title>{title}</title><meta name="description" content="{description}">'
            f'<meta property="og:title" content="{title}">'
            f'<meta property="og:description" content="{description}">'
            f'<meta property="og:image" content="{picture}">'
        )
        html = _TITLE_TAG.sub(lambda _: tags, _DESCRIPTION_TAG.sub("", self._html), count=1)
        response = web.Response(text=html, content_type="text/html")
        response.enable_compression()
        return response


async def _name_of_circle(request: web.Request, code: str) -> str:
    """Empty for a wrong code, which counts as a guess."""
    server = services(request)
    with suppress(Refusal):
        async with guessing(request, server.limits.code_guesses):
            return (await server.database.read(invitation, code, "")).name
    return ""
