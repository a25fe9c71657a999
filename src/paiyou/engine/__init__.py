"""One hand and one match. The engine names no game: a `Rules` object supplies what differs."""
