"""A new phone's ways into an account, as a program takes them."""

import io

from PIL import Image


async def ask(phone, name, code=""):
    """The request's number."""
    phone.ticket = await phone.call("POST", "/sign-in-requests", {"name": name, "code": code})
    assert phone.status == 201, phone.ticket
    return phone.ticket["number"]


async def outcome(phone):
    """None while it waits, then the account's name or the refusal's code."""
    answer = await phone.call("POST", "/sign-in-requests/outcome", {"secret": phone.ticket["secret"]})
    return answer and (answer.get("error") or answer["name"])


async def confirm(client, number, player=None):
    """The refusal's code, if there was one."""
    return (await client.call("POST", "/me/confirmations", {"number": number, "player": player})).get("error")


async def prompts(client):
    """The names of those whom each waiting phone may be."""
    waiting = (await client.call("GET", "/me/news"))["prompts"]
    return [[each["profile"]["name"] for each in prompt["players"]] for prompt in waiting]


async def new_devices(client):
    return (await client.call("GET", "/me/news"))["new_devices"]


async def use_link(phone, link, **request):
    """The account's name, or the refusal's code."""
    answer = await phone.call("POST", "/sign-in-links/use", {"code": link["code"]}, **request)
    return answer.get("error") or answer["name"]


async def name_on(client):
    me = await client.call("GET", "/me")
    return me and me["name"]


def picture(size=(300, 200), colour="red", kind="JPEG", **how):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **how)
    return file.getvalue()
