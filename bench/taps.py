"""How fast the table answers in Chromium with the processor throttled six-fold, and with no throttle."""

import json
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.phone import SIDEWAYS, UPRIGHT, Phone, launch_chromium
from tests.support.server import QUICK, Server

ROUNDS = 1
# Slow enough that each move is drawn and its tiles travel, as at a real table.
PACE = QUICK | {"bot_turn": (500, 500)}
# Event Timing gives the time from an input to the next frame, in steps of 8 ms and from 16 ms up.
OBSERVE = """() => {
  window.measured = { taps: {}, tasks: [], count: 0 };
  addEventListener('pointerup', () => (measured.count += 1), true);
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) measured.taps[id] = Math.max(measured.taps[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold: 16 });
  new PerformanceObserver((list) => measured.tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
}"""


def play_one_hand(browser, server, size, throttle):
    """From the dealt hand to its result."""
    phone = Phone(browser, server.port, size, reduced_motion="no-preference", device_scale_factor=2)
    phone.create("阿芳", 出牌时间="60 秒")
    phone.choose("电脑水平", "新手")  # Weak bots make for long hands.
    phone.tap("电脑补位")
    phone.reach_table()
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    phone.page.evaluate(OBSERVE)
    phone.ms_between_taps = 400
    while not phone.has_result():
        phone.step()
        phone.page.wait_for_timeout(400)
    measured = phone.page.evaluate("measured")
    phone.context.close()
    taps = list(measured["taps"].values())
    return taps + [16] * (measured["count"] - len(taps)), measured["tasks"]


def main(browser, server):
    found = {throttle: ([], []) for throttle in (1, 6)}
    for _ in range(ROUNDS):
        for size in (UPRIGHT, SIDEWAYS):
            for throttle, (taps, tasks) in found.items():
                more_taps, more_tasks = play_one_hand(browser, server, size, throttle)
                taps += more_taps
                tasks += more_tasks
    for throttle, (taps, tasks) in found.items():
        figures = {
            "taps": len(taps),
            "tap_median_ms": median(taps),
            "taps_within_100_ms": sum(tap <= 100 for tap in taps),
            "tap_worst_ms": max(taps),
            "tasks_over_50_ms": len(tasks),
            "tasks_over_100_ms": sum(task > 100 for task in tasks),
            "task_worst_ms": max(tasks, default=None),
        }
        print(f"{throttle}x:", json.dumps(figures))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        running = Server(Path(folder, "data"), pace=PACE)
        try:
            main(launch_chromium(playwright), running)
        finally:
            running.kill()
