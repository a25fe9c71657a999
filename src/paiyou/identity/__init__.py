"""A person stays the same person: "I am 外婆" on a new phone, and its confirmation."""
