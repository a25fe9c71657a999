from tests.support.console import credential_for

FROM_AFAR, FROM_HOME = {"X-Forwarded-For": "203.0.113.7"}, {"X-Forwarded-For": "192.168.1.5"}
HTTPS = {"X-Forwarded-Proto": "https"}


async def test_the_console_asks_for_https_unless_the_caller_is_known_to_be_on_a_private_network(serve, guest):
    behind_proxy, plain = serve(proxies=["127.0.0.1"]), serve()
    credentials = {server: {"credential": credential_for(server)} for server in (behind_proxy, plain)}
    for server, headers, is_let_in in [
        (behind_proxy, FROM_AFAR, False),
        (behind_proxy, FROM_AFAR | HTTPS, True),
        (behind_proxy, FROM_HOME, True),
        (plain, {}, True),
        (plain, FROM_HOME, False),
        (plain, FROM_AFAR | HTTPS, True),
        (plain, {"Host": "203.0.113.9:8888"}, False),
        (plain, {"Referer": "http://mahjong.example.com/console"}, False),
        (plain, {"Referer": "https://mahjong.example.com/console"}, True),
    ]:
        client = await guest(server, headers=headers)
        answers = [
            await client.call("GET", "/console/session"),
            await client.call("POST", "/console/session", credentials[server]),
        ]
        wanted = ["not_operator", None] if is_let_in else ["https_required"] * 2
        assert [answer.get("error") for answer in answers] == wanted, headers
