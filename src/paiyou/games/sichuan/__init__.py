"""Sichuan mahjong 四川麻将: 血战到底 and 血流成河."""
