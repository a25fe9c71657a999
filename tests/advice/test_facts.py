"""Every fact that advice states, checked against a plain solver that reads only the view."""

from collections import Counter
from functools import cache

import pytest

from paiyou.advice import facts as f
from paiyou.advice.expert import expert_ranking
from paiyou.advice.hints.drawbacks import drawbacks
from paiyou.advice.hints.reasons import Reasons
from paiyou.advice.wording import in_words
from tests.support.plain_solver import NAMES, missing, without
from tests.support.playing import positions


def void_of(shown):
    return next((mark[-1] for mark in shown.marks if mark.startswith("void")), None)


def value_of(name):
    return 10 if "z" in name else int(name[0])


class Truth:
    """What one seat's moves really do."""

    def __init__(self, rules, view):
        self.view, self.game, self.options = view, rules.id, rules.options
        self.seven_pairs = rules.options.get("seven_pairs", True)
        seen = Counter([*view.tiles, *view.face_up, *view.shown])
        for seat in view.seats:
            seen.update([*seat.discards, *seat.aside, *(tile for meld in seat.melds for tile in meld.tiles)])
        if view.offer and view.offer.kong:
            seen[view.offer.tile] += 1
        self.unseen = {name: 4 * (name in view.setup.kinds) - seen[name] for name in NAMES}
        self.void = void_of(view.seats[view.seat])
        self.others = [
            shown for seat, shown in enumerate(view.seats) if seat != view.seat and "out" not in shown.marks
        ]
        self.helpful = cache(self.helpful)

    def away(self, tiles):
        return missing(tiles, self.seven_pairs, self.view.wild, self.void) - 1

    def helpful(self, tiles):
        now = self.away(tiles)
        return [name for name in NAMES if self.unseen[name] and self.away((*tiles, name)) < now]

    def count(self, kinds):
        return sum(self.unseen[name] for name in kinds)

    def waits(self, tiles):
        """The tiles that win, and those of them that win only by self-draw."""
        assert self.away(tiles) == 0
        live, wild = self.helpful(tiles), self.view.wild
        if self.game != "koudian":
            return live, live if self.game == "hongzhong" else []
        values = {name: value_of(name) for name in NAMES}
        values |= dict.fromkeys(wild, max(map(value_of, self.fits(tiles)), default=0))
        live = [name for name in live if values[name] >= 3]
        if self.has_spare_wildcard(tiles) and not self.options["wild_pair_discard"]:
            return live, live
        return live, [name for name in live if values[name] < 6 or name in wild]

    def starred(self, tiles):
        """`*` is a wildcard that has no kind of its own."""
        return ["*" if tile in self.view.wild else tile for tile in tiles]

    def fits(self, tiles):
        own = [*tiles, *(tile for meld in self.view.seats[self.view.seat].melds for tile in meld.tiles)]
        return [
            name for name in NAMES if own.count(name) < 4 and not self.lacks([*self.starred(tiles), name])
        ]

    def has_spare_wildcard(self, tiles):
        starred, stranger = self.starred(tiles), next(name for name in NAMES[::-1] if name not in tiles)
        return "*" in starred and not self.lacks([*without(starred, "*"), stranger, stranger])

    def with_melds(self, move, rest):
        """All of the seat's tiles after a move that leaves those concealed."""
        view, (verb, _, named) = self.view, move.partition(" ")
        melded = [tile for meld in view.seats[view.seat].melds for tile in meld.tiles]
        if verb not in ("pung", "kong"):
            return [*rest, *melded]
        kind = named or view.offer.tile
        return [*rest, *(tile for tile in melded if tile != kind), *[kind] * (3 + (verb == "kong"))]

    def lacks(self, starred):
        return missing(starred, self.seven_pairs, ("*",) if self.view.wild else ())

    def rests(self, move):
        """By the discard that follows, if one does, the concealed tiles that a move can leave."""
        tiles, offered = self.view.tiles, self.view.offer and self.view.offer.tile
        verb, _, named = move.partition(" ")
        if verb in ("discard", "ready"):
            return {None: tuple(without(tiles, named))}
        if verb == "swap":
            return {None: tuple(without(tiles, *(number + named[-1] for number in named[:-1])))}
        if verb == "kong":
            return {None: tuple(tile for tile in tiles if tile != (named or offered))}
        if verb not in ("take", "pung", "chow"):
            return {None: tuple(tiles)}
        if verb == "take":
            grown = [*tiles, named]
        else:
            meld = [number + named[-1] for number in named[:-1]] or [offered] * 3
            grown = without([*tiles, offered], *meld)
        return {tile: tuple(without(grown, tile)) for tile in grown}

    def nearest(self, *verbs):
        moves = [move for move in self.view.legal if move.startswith(verbs)]
        return min(self.away(rest) for move in moves for rest in self.rests(move).values())

    def check_waits(self, said, tiles):
        live, self_draw_only = self.waits(tiles)
        return said == f.LiveWaits(
            tuple(map(NAMES.index, live)), tuple(map(NAMES.index, self_draw_only)), self.count(live)
        )

    def holds_before_play(self, fact, move, rest):
        match fact:
            case f.SwapLeaves(suit, held) | f.VoidLeaves(suit, held):
                counted = "mps"[suit], sum(tile[1] == move[-1] for tile in rest)
                return counted == (move[-1], held) and ("swap" in move) == isinstance(fact, f.SwapLeaves)
        return None

    def holds_of_this_game(self, fact, move, rest):
        view, all_tiles = self.view, self.with_melds(move, rest)
        match fact:
            case f.VoidFirst(tile):
                return NAMES[tile] == move[-2:] and move[-1] == self.void
            case f.VoidForAll(tile):
                return all(void_of(other) == NAMES[tile][1] for other in self.others)
            case f.MostlyOneSuit(suit, held):
                by_suit = Counter(tile[1] for tile in all_tiles if tile[1] != self.void)
                return by_suit["mps"[suit]] == held > len(all_tiles) / 2
            case f.FourAlike(tile):
                return all_tiles.count(NAMES[tile]) == 4 and NAMES[tile][1] != self.void
            case f.ReadyAtEnd() | f.UnreadyAtEnd():
                return (self.away(rest) == 0) == isinstance(fact, f.ReadyAtEnd) and view.draws_left <= 8
            case f.AnyTileFits():
                return self.has_spare_wildcard(rest)
            case f.WildcardWinsAs(tile):
                fits = self.fits(rest)
                is_richest = NAMES[tile] in fits and value_of(NAMES[tile]) == max(map(value_of, fits))
                return is_richest and not self.has_spare_wildcard(rest)
            case f.ExtraHorse(tile):
                return NAMES[tile] == "7z" and "7z" not in rest and self.options["horses"] > 1
            case f.KongPays(points) | f.KongPaysNow(points) if self.game in ("sichuan", "hongzhong"):
                kind = move[5:]
                each = 2 if view.tiles.count(kind) == 4 else kind == view.drawn
                fed = 2 if self.game == "sichuan" else len(self.others)
                is_timely = isinstance(fact, f.KongPaysNow) == (self.game == "sichuan")
                return is_timely and points == (each * len(self.others) if kind else fed)
        return None

    def holds(self, fact, move, rest):
        """None for a fact that is an opinion or an estimate."""
        if self.view.choosing:
            return self.holds_before_play(fact, move, rest)
        view, now, away = self.view, max(self.away(self.view.tiles), 0), self.away(rest)
        match fact:
            case f.BecomesReady(waits) | f.Declares(waits) | f.MayDeclare(waits) | f.NotDeclared(waits):
                return self.check_waits(waits, rest)
            case f.StaysReady(waits):
                before = without(view.tiles, view.drawn) if view.drawn else view.tiles
                return sorted(before) == sorted(rest) and self.check_waits(waits, rest)
            case f.AlreadyReady():
                before = tuple(without(view.tiles, view.drawn) if view.drawn else view.tiles)
                return bool(self.waits(before)[0])
            case f.NoLiveWait():
                return not self.waits(rest)[0]
            case f.CannotDeclare() | f.MayImprove() if move.startswith("discard"):
                return (move.replace("discard", "ready") in view.legal) == isinstance(fact, f.MayImprove)
            case f.Prospects(said, unseen):
                return (said, unseen) == (away, self.count(self.helpful(rest))) and view.draws_left > 0
            case f.Spare():
                return away == self.nearest("discard")
            case f.Isolated():
                number, suit = move[-2:]
                reach = 0 if suit == "z" else 2
                return all(tile[1] != suit or abs(int(tile[0]) - int(number)) > reach for tile in rest)
            case f.StepBack():
                return away > self.nearest("discard")
            case f.Nearer() | f.NoNearer():
                return (self.nearest(move) < now) == isinstance(fact, f.Nearer) and now > 0
            case f.PassForgoesStep() | f.PassLosesNothing():
                return (self.nearest("pung", "chow") < now) == isinstance(fact, f.PassForgoesStep) and now > 0
            case f.PassForgoesWait(_, waits):
                claims = [self.rests(each) for each in view.legal if each.startswith(("pung", "chow"))]
                ready = [each for rests in claims for each in rests.values() if not self.away(each)]
                return any(self.check_waits(waits, each) for each in ready)
            case f.KongBreaksHand():
                return away > now
            case f.Forced():
                return sum(each.startswith("discard") for each in view.legal) == 1
            case f.ThrowsWildcard():
                return move[-2:] in view.wild
            case f.NoDrawsLeft():
                return view.draws_left == 0
            case f.PlaysFor() | f.KeepsPlan() | f.PrefersOwnDraw():
                return view.draws_left > 0
            case f.NobodyWinsOn() | f.PaysForAll():
                is_safe = move[-2:] in view.wild or (move[-1] != "z" and int(move[-2]) < 6)
                return is_safe == isinstance(fact, f.NobodyWinsOn)
        return self.holds_of_this_game(fact, move, rest)

    def compares(self, fact, moves, rests):
        played, better = map(rests.get, moves)
        match fact:
            case f.MoreToClear(held, fewer):
                counts = [sum(tile[1] == move[-1] for tile in self.view.tiles) for move in moves]
                return counts == [held, fewer] and held > fewer
            case f.Farther(away, least):
                return (away, least) == (self.away(played), self.away(better)) and away > least
            case f.MissesReady(away):
                return away == self.away(played) > 0 and bool(self.waits(better)[0])
            case f.FewerUseful(unseen, most):
                return self.count(self.helpful(played)) == unseen < most == self.count(self.helpful(better))
            case f.FewerWinning(unseen, most):
                return self.count(self.waits(played)[0]) == unseen < most == self.count(self.waits(better)[0])
        return None


def decisions(game, any_table, count):
    for seed in range(count):
        for hand in positions(game, seed, any_table):
            for seat in hand.asked:
                yield hand.rules, hand.view(seat)
                count -= 1
        if count <= 0:
            return


EVERYWHERE = (
    f.Prospects,
    f.Spare,
    f.StepBack,
    f.Nearer,
    f.AlreadyReady,
    f.Farther,
    f.FewerUseful,
    f.FewerWinning,
)
SICHUANS = (
    f.SwapLeaves,
    f.VoidLeaves,
    f.MoreToClear,
    f.VoidFirst,
    f.VoidForAll,
    f.MostlyOneSuit,
    f.FourAlike,
    f.ReadyAtEnd,
    f.UnreadyAtEnd,
    f.KongPaysNow,
)


@pytest.mark.parametrize(
    ("game", "any_table", "own_facts"),
    [
        ("jiangchuan", True, ()),
        ("koudian", False, (f.Declares, f.PaysForAll)),
        ("koudian", True, (f.Declares, f.WildcardWinsAs)),
        ("sichuan", True, SICHUANS),
        ("hongzhong", True, (f.ExtraHorse, f.AnyTileFits, f.KongPays)),
        ("trial", True, ()),
    ],
)
def test_every_fact_that_can_be_checked_is_true(game, any_table, own_facts):
    checked = Counter()
    for rules, view in decisions(game, any_table, 600):
        ranking, truth = expert_ranking(rules, view), Truth(rules, view)
        reasons = Reasons(rules, view, ranking)
        best, *others = outcomes = list(reasons.outcomes.values())
        if best.wins:
            continue
        rests = {}
        for outcome in outcomes[:3] + others[2:][-1:]:
            move, discard = outcome.choice.move, outcome.next_discard
            rest = rests[move] = truth.rests(move)[None if discard is None else NAMES[discard]]
            facts = reasons.of(move)
            assert facts, move
            verdicts = [(fact, truth.holds(fact, move, rest)) for fact in facts]
            for fact in drawbacks(outcome, best):
                verdicts.append((fact, truth.compares(fact, (move, best.choice.move), rests)))
            for fact, holds in verdicts:
                assert holds is not False, (move, fact, view)
                checked[type(fact)] += bool(holds)
    assert [kind for kind in (*EVERYWHERE, *own_facts) if not checked[kind]] == []


def test_every_fact_has_a_sentence_in_each_language():
    blanks = {"waits": f.LiveWaits((2, 5), (2,), 7), "plan": f.Plan("a plan", "大牌"), "suit": 1}
    for kind in {*f.Fact.__subclasses__(), *f.Drawback.__subclasses__()} - {f.Drawback}:
        fact = kind(**{name: blanks.get(name, 3) for name in kind.__struct_fields__})
        assert in_words([fact], "en").endswith(".")
        assert not any(letter.isascii() and letter.isalpha() for letter in in_words([fact], "zh"))
