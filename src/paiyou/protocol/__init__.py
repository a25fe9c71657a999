"""Room settings, socket messages and HTTP bodies. The client's types are generated from these."""
