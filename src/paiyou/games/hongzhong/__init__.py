"""Red Dragon mahjong 红中麻将."""
