"""The server's handle on one worker process.

`multiprocessing` would import the server's main module into each worker, start a further process to track
them, and could not kill one that is stuck.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from paiyou import metrics

_WATCH_SECONDS = 0.2

# A process group of its own keeps Ctrl-C from a worker. With a session of its own, Linux would also
# schedule it apart from the server, and its lower priority would count for nothing.
if sys.platform == "win32":
    _APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    _APART: dict[str, Any] = {"process_group": 0}


class WorkerLost(Exception):
    """Its message says how, for the log."""


class Worker:
    """It always has a deadline, for its answer or for its next call, and is killed if that passes."""

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._deadline = time.monotonic() + idle_seconds
        self._lock = threading.Lock()
        try:
            self._process = _start_process()
        except OSError as error:
            raise WorkerLost(error.strerror) from None
        metrics.workers.inc()
        threading.Thread(target=self._watch, name="worker's watch", daemon=True).start()

    def keep(self) -> bool:
        """Whether it is alive. If so, it will not be stopped as idle just now."""
        self._allow(self._idle_seconds)
        return self._process.poll() is None

    def ask(self, call: bytes, seconds: float) -> tuple[Any, str | None]:
        """The call's result, or its traceback. It blocks."""
        process = self._process
        assert process.stdin and process.stdout
        self._allow(seconds)
        try:
            pickle.dump((call, seconds), process.stdin)
            process.stdin.flush()
            answer: tuple[Any, str | None] = pickle.load(process.stdout)
        except Exception:  # A pipe that is closed or cut short fails in many ways.
            is_late = time.monotonic() > self._deadline
            self.stop()
            raise WorkerLost(
                f"no answer in {seconds:g} s" if is_late else f"exit status {process.returncode}"
            ) from None
        self._allow(self._idle_seconds)
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def _allow(self, seconds: float) -> None:
        with self._lock:
            self._deadline = time.monotonic() + seconds

    def _watch(self) -> None:
        while self._process.poll() is None:
            time.sleep(_WATCH_SECONDS)
            with self._lock:
                if time.monotonic() > self._deadline:
                    self.stop()
        metrics.workers.dec()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


def _start_process() -> "subprocess.Popen[bytes]":
    """It finds Paiyou where this process did, and inherits no file but its two pipes."""
    return subprocess.Popen(
        [sys.executable, "-I" if sys.flags.isolated else "-P", "-m", __package__],
        # Numpy would start a thread for each core, and never use them.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        **_APART,
    )
