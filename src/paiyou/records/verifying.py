"""Checks a record against its proof of shuffle."""

import msgspec

from paiyou.engine.dealing import Dice
from paiyou.records.proof import Proof, digest
from paiyou.records.record import Record
from paiyou.records.replay import replay
from paiyou.tiles.kinds import NAME


def fault_in(record: Record) -> str | None:
    """What was changed or is missing, or None if the record is as its proof says."""
    if record.keys.get("proof") is None:
        return "the proof is missing"
    try:
        proof = msgspec.convert(record.keys["proof"], Proof)
    except (msgspec.ValidationError, UnicodeError) as error:
        return f"the proof is malformed: {error}"
    seats = record.rules.setup.seats
    if not len(proof.values) == len(proof.commitments) == seats:
        return (
            f"the proof is malformed: it needs a commitment and a value, or null, for each of {seats} seats"
        )
    return _fault_in_proof(proof) or _fault_in_deal(record, proof) or replay(record).error


def _fault_in_proof(proof: Proof) -> str | None:
    if digest(proof.secret) != proof.secret_hash:
        return "the server's secret does not match the hash that it published"
    for slot, (value, commitment) in enumerate(zip(proof.values, proof.commitments, strict=True)):
        if value is not None and digest(value) != commitment:
            return f"player value {slot} does not match its commitment"
    return None


def _fault_in_deal(record: Record, proof: Proof) -> str | None:
    deal, dice = proof.deal(record.rules.setup, record.deal.dealer)
    for seat, (written, dealt) in enumerate(zip(record.deal.hands, deal.hands, strict=True)):
        if sorted(written) != sorted(dealt):
            return f"seat {seat}'s tiles are not those that the shuffle deals"
    for place, (tile, shuffled) in enumerate(zip(record.deal.wall, deal.wall, strict=True)):
        if tile != shuffled:
            return f"tile {place} of the wall is {NAME[tile]}, but the shuffle puts {NAME[shuffled]} there"
    for lot, drawn in deal.lots.items():
        if record.deal.lots[lot] != drawn:
            return f"the lot {lot} is {record.deal.lots[lot]}, but the shuffle draws {drawn}"
    try:
        rolled = msgspec.convert(record.keys.get("dice"), Dice)
    except (msgspec.ValidationError, UnicodeError):
        return "the dice are missing or malformed"
    return None if rolled == dice else "the dice are not those that the shuffle rolls"
