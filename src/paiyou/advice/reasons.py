"""Picks the few facts that explain a move."""

from collections.abc import Iterator

from paiyou.advice.judge import Judge, Verdict
from paiyou.advice.position import Holding
from paiyou.advice.wording import Language, Wording
from paiyou.engine.moves import NO_TILE, PASS, PUNG, WIN, Move, split_move
from paiyou.tiles.kinds import BY_NAME, KINDS, SUIT, Tile, is_honour

_RISKY = 0.1
# A discard counts as chosen for safety when the one that suits the hand best is this much likelier to lose.
_SAFER_BY = 0.04


class Reasons:
    def __init__(self, judge: Judge, ranking: list[tuple[Move, Verdict]], language: Language) -> None:
        self._position, self._lore, self._words = judge.position, judge.lore, Wording(language)
        self._verdicts, self._best = dict(ranking), ranking[0][0]
        self._missing = self._position.holding.concealed.missing()
        self._nearest = min(verdict.after.concealed.missing() for verdict in self._verdicts.values())

    def of(self, move: Move) -> str:
        verb, tile = split_move(move)
        if offer := self._position.view.offer:
            tile = BY_NAME[offer.tile]
        return self._words.sentences(self._sentences(verb, tile, self._verdicts[move], move == self._best))

    def _sentences(self, verb: str, tile: Tile, verdict: Verdict, best: bool) -> Iterator[str]:
        if verdict.plan == WIN:
            ways = {"discard": "win_by_discards", "kong": "win_by_kong", "take": "win_by_take"}
            yield self._say(ways.get(verb, "win"), tile)
        elif verb == PASS and tile == NO_TILE:
            yield self._say("pass_last")
        elif self._verdicts[self._best].plan == WIN:
            yield self._say("gives_up_win")
        elif verb == "discard":
            yield from self._discard(tile, verdict, best)
        elif verb == "ready":
            yield self._waits("declare", verdict.after)
        elif verb == PASS:
            yield from self._pass(tile, verdict, best)
        elif verb == "kong":
            yield from self._kong(tile, verdict)
        elif verb in (PUNG, "chow", "take"):
            yield from self._gain("take" if verb == "take" else "claim", tile, verdict, best)
        else:
            yield self._say("other")

    def _discard(self, tile: Tile, verdict: Verdict, best: bool) -> Iterator[str]:
        position, missing = self._position, verdict.after.concealed.missing()
        if position.declared:
            yield self._say("forced")
            return
        if verdict.plan and (best or missing > self._nearest):
            yield self._plan(verdict.plan, best)
        elif missing == 1:
            yield self._ready_discard(verdict.after, best)
        elif best and self._chosen_for_safety(tile):
            yield self._say("safer", tile)
        elif missing > self._nearest:
            yield self._say("rebuild" if best else "backward", away=self._words.count(missing - 1, "tile"))
        else:
            yield self._say("loose" if _is_loose(tile, verdict.after) else "spare", tile)
            yield self._prospects(verdict.after)
        if caution := self._lore.caution(tile) or (position.danger[tile] > _RISKY and "risky"):
            yield self._say(caution, tile)

    def _ready_discard(self, after: Holding, best: bool) -> str:
        if not self._position.stakes.must_declare:
            return self._waits("ready", after)
        if not self._lore.may_win_on(_waits_of(after)):
            return self._waits("worthless_wait", after)
        return self._waits("improve_first" if best else "undeclared", after)

    def _chosen_for_safety(self, tile: Tile) -> bool:
        position = self._position
        discards = [verdict for move, verdict in self._verdicts.items() if move.startswith("discard")]
        boldest = min(discards, key=lambda each: (each.after.concealed.missing(), -self._helping(each.after)))
        return (
            boldest.discard is not None
            and position.danger[boldest.discard] > position.danger[tile] + _SAFER_BY
        )

    def _pass(self, tile: Tile, verdict: Verdict, best: bool) -> Iterator[str]:
        if not best:
            yield self._say("pass_misses", tile)
            return
        yield self._say("pass_better" if self._nearest < self._missing else "pass_idle", tile)
        if verdict.plan:
            yield self._plan(verdict.plan, best)
        elif self._missing == 1 and (self._position.declared or not self._position.stakes.must_declare):
            yield self._waits("still_ready", verdict.after)

    def _kong(self, tile: Tile, verdict: Verdict) -> Iterator[str]:
        stakes, kind = self._position.stakes, verdict.after.melds[-1].kind
        points = (stakes.concealed_kong if kind == "concealed_kong" else stakes.exposed_kong)[tile].lost
        yield self._say(
            "kong_pays" if points else "kong", tile, points=self._words.count(round(points), "point")
        )
        if verdict.after.concealed.missing() > max(self._missing, 1):
            yield self._say("kong_breaks")
        if kind == "added_kong" and self._position.danger[tile] and (caution := self._lore.caution(tile)):
            yield self._say(caution, tile)

    def _gain(self, how: str, tile: Tile, verdict: Verdict, best: bool) -> Iterator[str]:
        """A claim or a take."""
        missing = verdict.after.concealed.missing()
        if missing < self._missing:
            yield self._say(f"{how}_nearer", tile)
        else:
            yield self._say(f"{how}_better" if best else f"{how}_idle", tile)
        if verdict.plan and best:
            yield self._plan(verdict.plan, best)
        elif missing > 1:
            yield self._prospects(verdict.after)
        elif not self._position.stakes.must_declare:
            yield self._waits("ready", verdict.after)
        elif self._lore.may_win_on(_waits_of(verdict.after)):
            yield self._waits("then_declare", verdict.after)

    def _plan(self, plan: str, best: bool) -> str:
        if plan == "kong_flower":
            return self._say("keeps_kong")
        return self._say("plan" if best else "keeps_plan", plan=self._words.pattern(plan))

    def _prospects(self, after: Holding) -> str:
        count = self._words.count
        away, helping = after.concealed.missing() - 1, self._helping(after)
        return self._say("progress", away=count(away, "tile"), unseen=helping)

    def _helping(self, after: Holding) -> int:
        return sum(self._position.unseen[kind] for kind in after.concealed.useful())

    def _waits(self, phrase: str, after: Holding) -> str:
        waits = _waits_of(after)
        if not waits:
            return self._say("no_wait")
        unseen = sum(self._position.unseen[kind] for kind in waits)
        return self._say(phrase, waits=self._words.any_of(waits), unseen=unseen)

    def _say(self, phrase: str, tile: Tile = NO_TILE, **blanks: object) -> str:
        return self._words.say(phrase, tile="" if tile == NO_TILE else self._words.tile(tile), **blanks)


def _waits_of(holding: Holding) -> list[Tile]:
    return holding.concealed.waits(tile for meld in holding.melds for tile in meld.tiles)


def _is_loose(tile: Tile, rest: Holding) -> bool:
    reach = 0 if is_honour(tile) else 2
    return not any(
        rest.concealed.counts[kind]
        for kind in KINDS
        if SUIT[kind] == SUIT[tile] and abs(kind - tile) <= reach
    )
