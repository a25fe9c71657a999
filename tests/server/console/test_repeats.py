"""An operator whose answer was lost tries again, perhaps after changing the form."""

from paiyou.clock import now_ms
from tests.support.console import signed_in


async def test_a_repeat_makes_no_second_event_and_claims_no_grant_that_it_did_not_make(server, guest):
    operator, ann = await signed_in(await guest(server)), await guest(server, "Ann")
    plan = {"kind": "announcement", "starts_at": now_ms(), "ends_at": now_ms() + 10**7}
    for title in ("Spring", "Spring", "Summer"):
        await operator.call(
            "POST", "/console/events", plan | {"title": title}, headers={"Idempotency-Key": "k" * 32}
        )
        assert [
            each["plan"]["title"] for each in (await operator.call("GET", "/console/events"))["rows"]
        ] == [title]

    path = f"/console/players/{(await operator.call('GET', '/console/players'))['rows'][0]['id']}/cards"
    answers = [await operator.call("POST", path, {"amount": n, "occasion": "occasion"}) for n in (5, 5, 50)]
    assert [answer.get("cards") or answer["error"] for answer in answers] == [35, 35, "already_granted"]
    assert (await ann.call("GET", "/me"))["cards"] == 35
    actions = [each["action"] for each in (await operator.call("GET", "/console/log"))["rows"]]
    assert actions[:3] == ["grant", "change_event", "create_event"]
