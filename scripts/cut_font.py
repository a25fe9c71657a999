"""Cuts the tiles' characters and the display font from LXGW WenKai (SIL Open Font License 1.1).

uv run --group art scripts/cut_font.py LXGWWenKai-Bold.ttf
"""

import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

TILES = Path(__file__).parents[1] / "web/src/tiles"
ON_TILES = "一二三四伍六七八九萬東南西北發中牌"
ON_BUTTONS_AND_TITLES = (
    "牌友胡碰杠吃过报听自摸点炮抢流局平七对豪华清一色上开花"
    "双三五梅天地十老头幺条龙江川麻将山西抠东南北搬风定庄掷骰明开你了！"
)


def outline(font: TTFont, character: str) -> str:
    """A path in a box of 200 by 200 around the origin."""
    glyphs, scale = font.getGlyphSet(), 200 / font["head"].unitsPerEm
    pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
    glyphs[font.getBestCmap()[ord(character)]].draw(TransformPen(pen, (scale, 0, 0, -scale, -100, 72)))
    return pen.getCommands()


font = TTFont(sys.argv[1])
outlines = {character: outline(font, character) for character in ON_TILES}
(TILES / "glyphs.json").write_text(
    json.dumps(outlines, ensure_ascii=False, indent=2) + "\n", encoding="utf-8"
)

subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=[0, 13, 14]))
subsetter.populate(text=ON_BUTTONS_AND_TITLES)
subsetter.subset(font)
font.flavor = "woff2"
font.save(TILES / "kai.woff2")
