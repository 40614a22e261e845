// Blocks and lines, which must meet their neighbours exactly. Those of a font leave gaps.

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

/**
 * Says whether the symbol is a block or a line.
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
