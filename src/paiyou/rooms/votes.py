"""A vote to pause, to dissolve, or to replace an absent player. Only people vote."""

from msgspec import Struct

from paiyou.protocol.messages import Motion


class Vote(Struct):
    motion: Motion
    proposer: int
    opened_at: int
    answers: list[bool | None]
    subject: int | None = None
    """The seat whose player is to be replaced. They have no vote: coming back ends it."""

    def outcome(self, voters: int, time_is_up: bool) -> bool | None:
        """A majority decides. Silence counts as yes at the deadline, so that the absent hold nobody."""
        if 2 * self.answers.count(False) >= voters:
            return False
        return True if time_is_up or 2 * self.answers.count(True) > voters else None
