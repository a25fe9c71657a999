"""The routes for past matches and replays."""

import io
from functools import partial
from itertools import islice
from typing import Any

from aiohttp import hdrs, web

from paiyou.advice.review import MOST_SHOWN, Review
from paiyou.history.matches import PastMatch
from paiyou.history.spreadsheet import csv_of
from paiyou.history.summary import players_of_hand
from paiyou.hosting.words import Words
from paiyou.players.text import MAX_NAME, clean_text
from paiyou.protocol import forms
from paiyou.protocol.messages import Profile
from paiyou.records.playback import playback_of
from paiyou.records.record import InvalidRecord, Record, read_records, record_from, record_of
from paiyou.records.replay import replay
from paiyou.refusal import Refusal
from paiyou.rewards import challenges
from paiyou.server.context import (
    COOKIE,
    caller,
    caller_if_any,
    caller_network,
    guessing,
    json_body,
    query,
    raw_body,
    reply,
    services,
)
from paiyou.server.download_tickets import issue_ticket, ticket_holder
from paiyou.server.limits import MAX_REVIEW_BYTES, MAX_UPLOAD_BYTES, MAX_UPLOAD_RECORDS

routes = web.RouteTableDef()

_HAND = "/api/matches/{match}/hands/{number:[0-9]{1,6}}"
_EXPIRED = Words(
    "This download link has expired. Go back to Paiyou and export again.",
    "这个下载链接已过期，请回到牌友重新导出。",
)


@routes.get("/api/matches")
async def matches(request: web.Request) -> web.Response:
    player = (await caller(request)).id
    found, before = await services(request).history.page(player, query(request, forms.PageQuery).before)
    return reply(forms.MatchPage([_listed(match, player) for match in found], before))


@routes.get("/api/matches/{match}")
async def one_match(request: web.Request) -> web.Response:
    return reply(_listed(*await own_match(request)))


@routes.get("/api/matches/{match}/records.jsonl")
async def records(request: web.Request) -> web.Response:
    match = _unless_secret(request, await _match_to_download(request))
    body = await services(request).history.export(match, query(request, forms.LanguageQuery).language)
    return file_response(body, "application/x-ndjson", f"paiyou-{match.summary.id}.jsonl")


@routes.get("/api/matches/{match}/scores.csv")
async def scores(request: web.Request) -> web.Response:
    match = await _match_to_download(request)
    language = query(request, forms.LanguageQuery).language
    body = csv_of(match.sheet, match.summary.settings.rules, language, services(request).config.zone)
    return file_response(body, "text/csv", f"paiyou-{match.summary.id}.csv")


@routes.post("/api/matches/{match}/download-ticket")
async def download_ticket(request: web.Request) -> web.Response:
    match, player = await own_match(request)
    return reply(issue_ticket(player, request.cookies[COOKIE], match.summary.id))


@routes.get(_HAND)
async def own_replay(request: web.Request) -> web.Response:
    (match, player), number = await own_match(request), int(request.match_info["number"])
    return reply(await replay_of_match(request, match, number, player))


async def replay_of_match(request: web.Request, match: PastMatch, number: int, viewer: str) -> forms.Replay:
    record = record_from(await services(request).history.record(match, number))
    players, seat = players_of_hand(match.sheet, number), match.seat_of(viewer, number)
    return _replay(record, players, number, len(match.sheet.lines), seat)


@routes.post(_HAND + "/share")
async def share(request: web.Request) -> web.Response:
    match = _unless_secret(request, (await own_match(request))[0])
    code = await services(request).history.share(match, int(request.match_info["number"]))
    return reply(forms.Shared(code, f"{services(request).addresses.base_for_links(request)}/s/{code}"))


@routes.get("/api/shared/{code}")
async def shared_replay(request: web.Request) -> web.Response:
    async with guessing(request, services(request).limits.code_guesses):
        match, number, record = await services(request).history.shared(request.match_info["code"])
    return reply(_replay(record_from(record), players_of_hand(match.sheet, number), number, number))


@routes.post("/api/replays")
async def replay_of_file(request: web.Request) -> web.Response:
    services(request).limits.uploads.spend(caller_network(request))
    number, file = query(request, forms.HandQuery).hand, await raw_body(request, MAX_UPLOAD_BYTES)
    replay_it = partial(_replay_of_file, file, number)
    return reply(await services(request).throttle.in_thread(caller_network(request), replay_it))


def _replay_of_file(file: bytes, number: int) -> forms.Replay:
    found = list(islice(read_records(io.BytesIO(file)), MAX_UPLOAD_RECORDS + 1))
    if len(found) > MAX_UPLOAD_RECORDS:
        raise Refusal("too_large", f"the file has more than the limit of {MAX_UPLOAD_RECORDS} records")
    if number > len(found):
        raise Refusal("not_found", f"the file has only {len(found)} records")
    if isinstance(record := found[number - 1], InvalidRecord):
        raise Refusal("bad_record", str(record))
    return _replay(
        record, _named_players(record.keys.get("players"), record.rules.setup.seats), number, len(found)
    )


@routes.post("/api/reviews")
async def review(request: web.Request) -> web.Response:
    services(request).limits.reviews.spend(caller_network(request))
    asked = await json_body(request, forms.ReviewRequest, MAX_REVIEW_BYTES)
    try:
        replayed = replay(record_from(asked.record))
    except InvalidRecord as error:
        raise Refusal("bad_record", str(error)) from None
    if replayed.error:
        raise Refusal("bad_record", replayed.error)
    if asked.seat >= (seats := replayed.hand.rules.setup.seats):
        raise Refusal("bad_request", f"this hand has only the seats 0 to {seats - 1}")
    found = await services(request).bots.review(replayed.hand, asked.seat, asked.language)
    return reply(Review(found.costly[:MOST_SHOWN], found.progress))


async def own_match(request: web.Request) -> tuple[PastMatch, str]:
    account = await caller_if_any(request)
    player = account.id if account else ""
    return await services(request).history.own_match(player, request.match_info["match"]), player


async def _match_to_download(request: web.Request) -> PastMatch:
    if "ticket" not in request.query:
        return (await own_match(request))[0]
    match = request.match_info["match"]
    return await services(request).history.own_match(await downloader(request, match), match)


async def downloader(request: web.Request, subject: str) -> str:
    """The player whose ticket for a match or a circle the request bears."""
    if not (player := await ticket_holder(services(request).database, request.query["ticket"], subject)):
        # A person reads this answer, in a bare browser.
        raise web.HTTPNotFound(text=_EXPIRED.in_language(query(request, forms.LanguageQuery).language))
    return player


def _unless_secret(request: web.Request, match: PastMatch) -> PastMatch:
    day = match.summary.settings.challenge
    if day and not challenges.is_over(day, services(request).rewards.today()):
        raise Refusal("still_secret", "a challenge's hands stay secret until its day ends")
    return match


def _listed(match: PastMatch, player: str) -> forms.ListedMatch:
    summary, column = match.summary, match.column_of(player)
    seat = next(seat for seat in match.sheet.columns[column].seats if seat is not None)
    return forms.ListedMatch(
        summary.started_at, summary.settings, match.sheet, summary.finished, seat, column
    )


def _replay(
    record: Record, players: list[Profile] | None, number: int, hands: int, seat: int | None = None
) -> forms.Replay:
    replayed, rules = replay(record), record.rules
    playback = playback_of(replayed)
    return forms.Replay(
        rules.id, rules.options, players, seat, number, hands, playback, record_of(replayed.hand)
    )


def _named_players(names: Any, seats: int) -> list[Profile] | None:
    if not isinstance(names, list) or len(names) != seats or not all(isinstance(name, str) for name in names):
        return None
    try:
        return [
            Profile(clean_text(name[:MAX_NAME], MAX_NAME, ""), seat, None) for seat, name in enumerate(names)
        ]
    except Refusal:
        return None


def file_response(body: bytes, content_type: str, name: str) -> web.Response:
    headers = {hdrs.CONTENT_DISPOSITION: f'attachment; filename="{name}"'}
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)
