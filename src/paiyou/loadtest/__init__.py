"""Plays many tables on a running server, over the public protocol, and checks that no move is lost."""
