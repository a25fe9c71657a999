"""The one way in which the server says no."""


class Refusal(Exception):
    """`code` is stable and documented, for clients to translate. The message is for developers."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
