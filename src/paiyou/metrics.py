"""What the server counts as it works. The names are public, and `server/telemetry/metrics.py` serves them."""

from prometheus_client import Counter, Gauge, Histogram

moves = Counter("paiyou_moves", "Moves committed, bots' too")
hands = Counter("paiyou_hands", "Hands finished")
tables_loaded = Counter("paiyou_tables_loaded", "Tables loaded from their logs")
tables_lost = Counter("paiyou_tables_lost", "Tables that another server took")
rooms_set_aside = Counter("paiyou_rooms_set_aside", "Rooms closed because their logs no longer replay")
sockets_cut_off = Counter("paiyou_sockets_cut_off", "Sockets dropped for not reading, or for silence")
database_failures = Counter("paiyou_database_failures", "Queries and commits that failed")
refusals = Counter("paiyou_refusals", "Requests and messages refused", ["code"])
bot_moves = Counter("paiyou_bot_moves", "Choices made for bots and for seats on auto-play")
bot_fallbacks = Counter("paiyou_bot_fallbacks", "Those that were made more simply, with no worker", ["cause"])
workers = Gauge("paiyou_workers", "Worker processes that are running")
commit_seconds = Histogram(
    "paiyou_commit_seconds",
    "The time of each commit",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5),
)
