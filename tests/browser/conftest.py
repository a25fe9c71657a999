import pytest
from playwright.sync_api import sync_playwright

from tests.support.phone import Phone, launch_chromium


@pytest.fixture
def phone():
    """Makes phones, and fails the test if a page throws, breaks its policy or loads from another host."""
    # Not shared between tests: Playwright's event loop would stand in the way of the async ones.
    with sync_playwright() as playwright:
        browser, phones = launch_chromium(playwright), []

        def make(server, **how):
            phones.append(Phone(browser, server.port, **how))
            return phones[-1]

        yield make
        browser.close()
    assert not [fault for each in phones for fault in each.faults]


@pytest.fixture
def seated(phone):
    """So many people at a started table, the host first."""

    def seat(server, people=2, how=None, **choices):
        phones = [phone(server, **how or {}) for _ in range(people)]
        code = phones[0].create("阿芳", **{"出牌时间": "不限时"} | choices)
        for each, name in zip(phones[1:], ["老李", "小王", "奶奶"], strict=False):
            each.join(name, code)
        phones[0].tap("开始" if choices.get("几个人玩", "4 人") == f"{people} 人" else "电脑补位")
        for each in phones:
            each.reach_table()
        return phones

    return seat
