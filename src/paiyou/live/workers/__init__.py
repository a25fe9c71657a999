"""The processes in which bots, advice and reviews think. A worker imports only `__main__` and `jobs`."""
