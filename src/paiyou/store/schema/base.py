from sqlalchemy import BigInteger, Integer, MetaData

metadata = MetaData()

Serial = BigInteger().with_variant(Integer, "sqlite")
"""A key that the database numbers. SQLite does so only for a column declared INTEGER."""
