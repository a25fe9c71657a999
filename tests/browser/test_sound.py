import json

from playwright.sync_api import expect

from tests.support.commands import ROOT
from tests.support.console import credential_for
from tests.support.phone import play_until
from tests.support.server import QUICK

PLACES = json.loads((ROOT / "web/src/sound/shipped/places.json").read_bytes())
WITH_MICROPHONE = {"host": "localhost", "permissions": ["microphone"]}
RECORDED_RATE = 24_000

# Notes each sound that is started, with how loud its own samples are, and lets it play.
LISTENER = """
window.played = [];
window.vibrated = [];
navigator.vibrate = (pattern) => vibrated.push(pattern.length);
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at, from, seconds) {
  const rate = this.buffer.sampleRate;
  const samples = this.buffer.getChannelData(0).subarray(from * rate, (from + seconds) * rate);
  const peak = samples.reduce((most, sample) => Math.max(most, sample), 0);
  played.push({ from: Math.round(from * 1000), rate, peak });
  start.call(this, at, from, seconds);
};
const decode = BaseAudioContext.prototype.decodeAudioData;
window.decoded = 0;
BaseAudioContext.prototype.decodeAudioData = function (file) {
  return decode.call(this, file).finally(() => decoded++);
};
"""

SEND_CLIP = """(bytes) => fetch(
  `/api/rooms/${location.pathname.slice(-6)}/clips`, { method: 'POST', body: new Uint8Array(bytes) }
).then(() => null)"""


def listen(player):
    """Reloads, so that the page has not been tapped."""
    player.page.add_init_script(LISTENER)
    player.page.reload()
    player.reach_table()
    player.page.wait_for_function("() => decoded > 0")


def hears(player, word=None, voice="male"):
    """A shipped word, or else a player's recording or clip."""
    test = f"from === {PLACES[voice][word][0]}" if word else f"rate === {RECORDED_RATE}"
    player.page.wait_for_function(f"() => played.some(({{ from, rate, peak }}) => {test} && peak > 0.1)")
    player.page.evaluate("played.length = 0")


def test_nothing_sounds_before_a_tap_or_with_sound_off_but_a_missed_clip_can_be_played(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["567z", "1234z"]}))
    listen(friend)
    clip = [250, 6] * 2000
    dealer.page.evaluate(SEND_CLIP, clip)
    dealer.discard("7z")
    expect(friend.tile("1z")).to_have_attribute("data-playable", "true")
    expect(friend.button("聊天").get_by_role("img", name="还没听")).to_be_visible()
    assert friend.page.evaluate("[played, vibrated]") == [[], []]
    friend.discard("1z")
    hears(friend, "1z")
    loaded = friend.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert len([url for url in loaded if url.endswith(".mp3")]) == 1
    dealer.page.evaluate(SEND_CLIP, clip)
    hears(friend)
    friend.page.locator(".bubbles [aria-pressed=false]").tap()
    hears(friend)

    friend.tap("菜单")
    friend.page.get_by_text("音量、报牌和家乡话").tap()
    friend.choose("谁来报牌", "女声")
    hears(friend, "7z", "female")
    friend.page.get_by_role("switch", name="声音").uncheck()
    friend.page.evaluate("played.length = 0")
    friend.tap("关闭")
    thrown = len(friend.tiles_in(".river"))
    play_until([dealer, friend], lambda: len(friend.tiles_in(".river")) > thrown or friend.has_result())
    assert friend.page.evaluate("played") == []

    friend.tap("菜单", "首页")
    friend.page.go_back()
    friend.tap("聊天")
    friend.page.locator(".history").get_by_role("img", name="还没听").tap()
    hears(friend)
    expect(friend.page.get_by_role("img", name="还没听")).to_have_count(0)


def test_a_turn_is_felt_and_own_recordings_speak_until_they_are_muted_or_removed(serve, seated, phone):
    server = serve(rig={"hands": ["567z", "1234z"], "front": "19m19p19s"}, pace=QUICK | {"second": 10_000})
    dealer, friend = seated(server, how=WITH_MICROPHONE, 出牌时间="30 秒")
    dealer.open("/voice").tap("发财", "录音")
    dealer.sees("录好了")
    dealer.tap("下一句", "录音")
    dealer.sees("录好了")
    assert dealer.violations() == {}
    dealer.page.go_back()
    dealer.reach_table()
    friend.page.clock.install()
    with friend.page.expect_event("requestfinished", lambda request: "/api/voices/" in request.url):
        listen(friend)
    friend.tap("菜单", "关闭")
    dealer.discard("7z")
    hears(friend)
    friend.page.wait_for_function("() => vibrated.length")
    assert friend.page.evaluate("played.length = 0, vibrated") == [1]
    friend.page.clock.fast_forward(300_000)
    assert friend.page.evaluate("[vibrated, played.length]") == [[1, 3], 5]

    friend.discard("1z")
    dealer.discard("5z")
    hears(friend, "5z")
    friend.discard("2z")
    friend.tap("聊天")
    friend.page.get_by_role("switch", name="屏蔽阿芳").check()
    dealer.discard("6z")
    hears(friend, "6z")

    operator = phone(server).open("/console")
    operator.page.get_by_label("管理密码").fill(credential_for(server))
    operator.tap("登录", "看玩家")
    operator.page.get_by_text("阿芳").tap()
    operator.tap("删除家乡话录音（2 句）", "确定删除录音")
    operator.sees("录音已删除")
    dealer.open("/voice").sees("开始录")
