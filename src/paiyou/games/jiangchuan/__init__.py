"""Jiangchuan 江川麻将."""
