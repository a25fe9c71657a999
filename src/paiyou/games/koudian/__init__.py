"""Shanxi Koudian 山西抠点."""
