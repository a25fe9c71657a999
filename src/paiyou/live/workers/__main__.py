"""A worker: it answers pickled calls, one at a time, until the server's end of the pipe closes."""

import faulthandler
import pickle
import sys
import traceback
from contextlib import suppress

_GRACE_SECONDS = 2


def _answer(call: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(call)
        return pickle.dumps((function(*arguments), None))
    except Exception as error:
        # For the log, so without the error's words, which could name tiles.
        frames = "".join(traceback.format_tb(error.__traceback__))
        return pickle.dumps((None, f"Traceback (most recent call last):\n{frames}{type(error).__name__}"))


calls, answers = sys.stdin.buffer, sys.stdout.buffer
sys.stdout = sys.stderr  # A stray `print` must not reach the pipe.
with suppress(EOFError, OSError):
    while True:
        call, seconds = pickle.load(calls)
        # The server kills a worker that is stuck. This ends one whose server has been killed first.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
        answers.write(_answer(call))
        answers.flush()
        faulthandler.cancel_dump_traceback_later()
