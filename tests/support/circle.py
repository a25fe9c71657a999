"""A circle as a program sees it, over real sockets."""

import asyncio
import json
from typing import NamedTuple

import aiohttp

from tests.support.client import PATIENCE

HEAVENLY = {"hands": ["123789m345p123s11z"]}
SHORT = {"rules": "jiangchuan", "length": "4-hands", "turn_seconds": None, "watchable": True}

# Each route of a circle, with the lowest role that may call it so, and a body. The one that ends it is last.
WITHIN_A_CIRCLE = {
    "GET /api/circles/{circle}/socket": ("member", None),
    "GET /api/circles/{circle}/qr.png": ("member", None),
    "GET /api/circles/{circle}/totals": ("member", None),
    "GET /api/circles/{circle}/totals.csv": ("member", None),
    "POST /api/circles/{circle}/download-ticket": ("member", None),
    "GET /api/circles/{circle}/matches": ("member", None),
    "GET /api/circles/{circle}/matches/{match}": ("member", None),
    "GET /api/circles/{circle}/matches/{match}/hands/{number}": ("member", None),
    "POST /api/circles/{circle}/tables": ("member", {"settings": SHORT}),
    "POST /api/circles/{circle}/tables/{table}/room": ("member", None),
    "DELETE /api/circles/{circle}/tables/{table}": ("admin", None),
    "PATCH /api/circles/{circle}/members/{member}": ("admin", {"family_name": "二舅"}),
    "DELETE /api/circles/{circle}/members/{member}": ("admin", None),
    "PATCH /api/circles/{circle}": ("owner", {"name": "新名字"}),
    "POST /api/circles/{circle}/code": ("owner", None),
    "DELETE /api/circles/{circle}": ("owner", None),
}


class Page:
    """An open circle page. Its fields are read as items."""

    def __init__(self, socket):
        self.fields, self.messages, self.closed = {}, [], None
        self._news, self.close = asyncio.Event(), socket.close
        self._reader = asyncio.create_task(self._read(socket))

    def __getitem__(self, name):
        return self.fields[name]

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE):
            while not holds():
                assert not self.closed, self.closed
                self._news.clear()
                await self._news.wait()

    async def _read(self, socket):
        while not self.closed:
            frame = await socket.receive()
            if frame.type == aiohttp.WSMsgType.TEXT:
                if (message := json.loads(frame.data))[0] == "circle":
                    self.messages.append(message[1])
                    self.fields |= message[1]
            else:
                self.closed = frame.extra or "lost"
            self._news.set()

    def names(self, field="members"):
        return [each["profile"]["name"] for each in self[field]]

    def id_of(self, name):
        return next(
            each["id"] for each in self["members"] + self["applicants"] if each["profile"]["name"] == name
        )

    def seating(self):
        return [[seat["profile"]["name"] for seat in table["seats"] if seat] for table in self["tables"]]


class Circle(NamedTuple):
    id: str
    code: str

    @property
    def path(self):
        return f"/circles/{self.id}"

    async def join(self, *clients):
        return [(await each.call("POST", f"/circle-invitations/{self.code}"))["standing"] for each in clients]

    async def page(self, client):
        page = Page(await client.http.ws_connect(f"{client.server.url}/api{self.path}/socket"))
        await page.until(lambda: page.fields or page.closed)
        return page

    async def open_table(self, client, is_way=False, **settings):
        answer = await client.call(
            "POST", f"{self.path}/tables", {"settings": SHORT | settings, "is_way": is_way}
        )
        assert client.status == 201, answer
        return answer["id"]

    async def sit(self, table, *clients):
        for client in clients:
            answer = await client.call("POST", f"{self.path}/tables/{table}/room")
            assert client.status == 200, answer
            await client.join(answer["code"])
        return answer["code"]

    async def change_member(self, client, member, **change):
        """The refusal's code, if there was one."""
        return (await client.call("PATCH", f"{self.path}/members/{member}", change) or {}).get("error")


async def found(owner, *members, **choices):
    circle_id = (await owner.call("POST", "/circles", {"name": "张家", **choices}))["id"]
    code = next(each["code"] for each in await owner.call("GET", "/circles") if each["id"] == circle_id)
    circle = Circle(circle_id, code)
    await circle.join(*members)
    return circle
