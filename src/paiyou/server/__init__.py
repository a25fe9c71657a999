"""HTTP routes, sockets, limits and the client's files."""
