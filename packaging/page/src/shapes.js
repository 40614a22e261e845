// Blocks, lines and Braille dots, which must meet their neighbours exactly. Those of a font leave gaps.

/**
 * The part of a cell that each fills, as its top, its height and its width, and how darkly.
 * @type {Map<string, number[]>}
 */
const BLOCKS = new Map([
  ["▀", [0, 0.5, 1, 1]],
  ["▄", [0.5, 0.5, 1, 1]],
  ["█", [0, 1, 1, 1]],
  ["▓", [0, 1, 1, 0.75]],
  ["▒", [0, 1, 1, 0.5]],
  ["░", [0, 1, 1, 0.25]],
  ["▏", [0, 1, 0.125, 1]],
]);

/** Each symbol, then the sides that it leaves by: up, left, down, right. Capitals are heavy. */
const LINES = new Map(
  `─lr │ud ┌dr ╭dr ┐ld ╮ld └ur ╰ur ┘ul ╯ul ├udr ┤uld ┼uldr
   ━LR ┃UD ┏DR ┓LD ┗UR ┛UL ┣UDR ┫ULD ┳LDR ┻ULR ╋ULDR`
    .split(/\s+/)
    .map((line) => [line[0], line.slice(1)]),
);

const BLANK_BRAILLE = 0x2800;
/** The row and the column of each bit of a Braille pattern. */
const DOTS = ["00", "10", "20", "01", "11", "21", "30", "31"].map((dot) => [...dot].map(Number));

/**
 * Says whether the symbol is a block, a line or a Braille pattern.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} symbol
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 */
export function drawShape(pen, symbol, left, top, width, height) {
  const block = BLOCKS.get(symbol);
  if (block) {
    const [from, tall, wide, darkness] = block;
    if (darkness < 1) pen.globalAlpha = darkness;
    pen.fillRect(left, top + from * height, Math.ceil(wide * width), tall * height);
    if (darkness < 1) pen.globalAlpha = 1;
    return true;
  }
  const pattern = symbol.charCodeAt(0) - BLANK_BRAILLE;
  if (pattern >= 0 && pattern < 256) {
    const size = Math.max(Math.round(width / 4), 1);
    for (const [row, col] of DOTS.filter((_, bit) => pattern & (1 << bit))) {
      const [x, y] = [((col + 0.5) * width) / 2, ((row + 0.5) * height) / 4];
      pen.fillRect(left + Math.round(x - size / 2), top + Math.round(y - size / 2), size, size);
    }
    return true;
  }
  const sides = LINES.get(symbol);
  if (!sides) return false;
  const thickness = Math.max(Math.round(width / (sides === sides.toUpperCase() ? 3.5 : 9)), 1);
  const [x, y] = [(width - thickness) >> 1, (height - thickness) >> 1];
  for (const side of sides.toLowerCase()) {
    if (side === "u") pen.fillRect(left + x, top, thickness, y + thickness);
    if (side === "l") pen.fillRect(left, top + y, x + thickness, thickness);
    if (side === "d") pen.fillRect(left + x, top + y, thickness, height - y);
    if (side === "r") pen.fillRect(left + x, top + y, width - x, thickness);
  }
  return true;
}
