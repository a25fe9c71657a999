"""Circles (亲友圈): a family's lasting link, with its members, its tables and its totals."""
