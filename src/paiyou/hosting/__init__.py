"""An operator's work on a whole database: auditing it, backing it up and bringing it back."""
