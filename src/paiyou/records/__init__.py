"""The hand record: reading, writing and refereeing it, and the shuffle behind it."""
