"""Cuts the two font files in this folder from Noto Sans CJK. See docs/export.md."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

KOREAN_FACE = 1
FAMILY = "Mirrorbeam Sans"
RANGES = [
    (0x0020, 0x007E),  # ASCII
    (0x00A0, 0x017F),  # accented Latin
    (0x0391, 0x03C9),  # Greek
    (0x2010, 0x203B),  # punctuation
    (0x2190, 0x22FF),  # arrows and mathematics
    (0x2460, 0x2473),  # circled numbers
    (0x25A0, 0x2606),  # shapes and stars
    (0x2713, 0x2713),  # tick
    (0x3000, 0x3011),  # CJK punctuation
    (0x3131, 0x3163),  # Hangul letters
]
KS_X_1001 = bytes(
    byte for lead in range(0xB0, 0xC9) for trail in range(0xA1, 0xFF) for byte in (lead, trail)
).decode("euc_kr")

for weight in ["Regular", "Bold"]:
    source = Path(sys.argv[1]) / f"NotoSansCJK-{weight}.ttc"
    font = TTFont(source, fontNumber=KOREAN_FACE, recalcTimestamp=False)
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 4, 6, 13, 14]
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    cutter = subset.Subsetter(options)
    codes = [code for first, last in RANGES for code in range(first, last + 1)]
    cutter.populate(unicodes=codes, text=KS_X_1001)
    cutter.subset(font)

    # A subset is a modified version, so it goes by a name of its own.
    full, postscript = f"{FAMILY} {weight}", f"{FAMILY.replace(' ', '')}-{weight}"
    for record in font["name"].names:
        record.string = {1: FAMILY, 4: full, 6: postscript}.get(record.nameID, record.string)
    outlines = font["CFF "].cff
    outlines.fontNames = [postscript]
    outlines[0].FamilyName, outlines[0].FullName = FAMILY, full
    font.save(Path(__file__).with_name(f"{weight.lower()}.otf"))
