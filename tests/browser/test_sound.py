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


def listen(player):
    """Reloads, so that the page has not been tapped."""
    player.fetched = []
    player.page.on("requestfinished", lambda request: player.fetched.append(request.url))
    player.page.add_init_script(LISTENER)
    player.page.reload()
    player.reach_table()
    player.page.wait_for_function("() => decoded > 0")


def hears(player, word=None, voice="male"):
    """A shipped word, or else a player's recording or clip."""
    test = f"from === {PLACES[voice][word][0]}" if word else f"rate === {RECORDED_RATE}"
    player.page.wait_for_function(f"() => played.some(({{ from, rate, peak }}) => {test} && peak > 0.1)")
    player.page.evaluate("played.length = 0")


def test_moves_are_spoken_after_a_first_tap_from_one_download_until_sound_is_switched_off(serve, seated):
    dealer, friend = seated(serve(rig={"hands": ["567z", "1234z"]}))
    listen(friend)
    dealer.discard("7z")
    expect(friend.page.locator("[data-playable], [data-verb]").first).to_be_attached()
    assert friend.page.evaluate("[played, vibrated]") == [[], []]
    friend.discard("1z")
    hears(friend, "1z")
    assert len([url for url in friend.fetched if url.endswith(".mp3")]) == 1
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


def test_a_turn_vibrates_once_and_its_last_seconds_warn(serve, seated):
    server = serve(rig={"hands": ["567z", "1234z"]}, pace=QUICK | {"second": 10_000})
    dealer, friend = seated(server, 出牌时间="30 秒")
    friend.page.clock.install()
    listen(friend)
    friend.tap("菜单", "关闭")
    dealer.discard("7z")
    friend.page.wait_for_function("() => vibrated.length")
    assert friend.page.evaluate("played.length = 0, vibrated") == [1]
    friend.page.clock.fast_forward(300_000)
    assert friend.page.evaluate("[vibrated, played.length]") == [[1, 3], 5]


def test_a_clip_that_came_before_the_first_tap_is_played_from_its_bubble_and_the_history(serve, seated):
    host, friend = seated(serve(), how=WITH_MICROPHONE)
    listen(host)
    code = friend.page.url[-6:]
    friend.page.request.post(f"{friend.base}/api/rooms/{code}/clips", data=bytes([250, 6]) * 2000)
    expect(host.button("聊天").get_by_role("img", name="还没听")).to_be_visible()
    assert host.page.evaluate("played") == []
    host.tap("语音 1 秒")
    hears(host)
    expect(host.page.get_by_role("img", name="还没听")).to_have_count(0)
    host.tap("菜单")
    host.page.get_by_role("switch", name="声音").uncheck()
    host.tap("首页")
    host.page.go_back()
    host.tap("聊天")
    host.page.locator(".history").get_by_role("button", name="语音 1 秒").tap()
    hears(host)


def test_a_players_own_recordings_speak_her_moves_until_she_is_muted_or_they_are_removed(
    serve, seated, phone
):
    server = serve(rig={"hands": ["567z", "1234z"], "front": "19m19p19s"})
    dealer, friend = seated(server, how=WITH_MICROPHONE)
    dealer.open("/voice").tap("发财", "录音")
    dealer.sees("录好了")
    dealer.tap("下一句", "录音")
    dealer.sees("录好了")
    assert dealer.violations() == {}
    dealer.page.go_back()
    dealer.reach_table()
    with friend.page.expect_event("requestfinished", lambda request: "/api/voices/" in request.url):
        listen(friend)
    friend.tap("菜单", "关闭")
    dealer.discard("7z")
    hears(friend)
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
