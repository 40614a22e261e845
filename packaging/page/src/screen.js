// A grid of characters on a canvas.

import { canvas, room } from "./elements.js";
import { drawShape } from "./shapes.js";

const FONTS = `Menlo, Consolas, "DejaVu Sans Mono", "Apple SD Gothic Neo", "Malgun Gothic", monospace`;
/** The flags of src/host/page/screen.rs. */
const [BOLD, UNDERLINED, CROSSED_OUT, WIDE] = [1, 2, 4, 8];
/** A character's width, as a share of the font size that the style gives. So the browser's zoom enlarges it. */
const WIDTH_SHARE = 0.6;

const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
/** In the canvas's own pixels, and whole, so that no seam shows between two cells. */
const cell = { width: 1, height: 2, fontSize: 1 };

/** Sizes the cells, and gives how many are in sight. */
export function fit() {
  const { paddingTop, paddingBottom } = getComputedStyle(room);
  const height = room.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  const fontSize = parseFloat(getComputedStyle(canvas).fontSize);
  cell.width = Math.max(Math.floor(WIDTH_SHARE * fontSize * devicePixelRatio), 1);
  cell.height = 2 * cell.width;
  const columns = Math.max(Math.floor((room.clientWidth * devicePixelRatio) / cell.width), 1);
  const rows = Math.max(Math.floor((height * devicePixelRatio) / cell.height), 1);
  return { columns, rows };
}

/**
 * Every row must then be painted.
 * @param {number} columns
 * @param {number} rows
 */
export function sizeScreen(columns, rows) {
  canvas.width = columns * cell.width;
  canvas.height = rows * cell.height;
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  pen.font = `100px ${FONTS}`;
  cell.fontSize = Math.min((100 * cell.width) / pen.measureText("0").width, 0.88 * cell.height);
  pen.textAlign = "center";
  // What is inside a canvas is not shown, but a screen reader can go through it.
  canvas.replaceChildren(...Array.from({ length: rows }, () => document.createElement("div")));
}

/** @param {number} row */
export function bringIntoSight(row) {
  const height = cell.height / devicePixelRatio;
  // The title and a margin come with it.
  const [top, bottom] = [(row - 1) * height, (row + 2) * height];
  room.scrollTop = Math.max(Math.min(room.scrollTop, top), bottom - room.clientHeight);
}

/**
 * The column and row under a pointer, or the nearest to it.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function cellAt({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  /** @type {(share: number, count: number) => number} */
  const place = (share, count) => Math.min(Math.max(Math.floor(share * count), 0), count - 1);
  return [
    place((clientX - box.left) / box.width, canvas.width / cell.width),
    place((clientY - box.top) / box.height, canvas.height / cell.height),
  ];
}

/** @param {number} code */
function colour(code) {
  return `#${code.toString(16).padStart(6, "0")}`;
}

/**
 * @param {number} text
 * @param {number} background
 */
export function paintPage(text, background) {
  const { style } = document.documentElement;
  style.setProperty("--text", colour(text));
  style.setProperty("--background", colour(background));
  style.colorScheme = background < text ? "dark" : "light";
}

/**
 * @param {number} row
 * @param {string} joined
 * @param {Uint32Array} styles
 */
export function paintRow(row, joined, styles) {
  const { width, height } = cell;
  const top = row * height;
  const symbols = joined.split("\n");
  /** @type {{column: number, ink: number, ground: number, flags: number}[]} */
  const cells = [];
  for (let column = 0; column < symbols.length; column += styles[3 * column + 2] & WIDE ? 2 : 1) {
    const at = 3 * column;
    cells.push({ column, ink: styles[at], ground: styles[at + 1], flags: styles[at + 2] });
  }
  canvas.children[row].textContent = cells.map(({ column }) => symbols[column]).join("");

  // Setting a colour or a font is slow, even to what it already is.
  let [lastColour, lastFont] = [-1, -1];
  /** @param {number} code */
  const setColour = (code) => {
    if (code !== lastColour) pen.fillStyle = colour(code);
    lastColour = code;
  };

  let end = symbols.length;
  for (let at = cells.length - 1; at >= 0; at--) {
    const { column, ground } = cells[at];
    if (ground === cells[at - 1]?.ground) continue;
    setColour(ground);
    pen.fillRect(column * width, top, (end - column) * width, height);
    end = column;
  }

  // A letter that reached into another row would stay there when this one changes.
  pen.save();
  pen.beginPath();
  pen.rect(0, top, canvas.width, height);
  pen.clip();
  for (const { column, ink, flags } of cells) {
    const symbol = symbols[column];
    if (symbol === " " && !flags) continue;
    const [left, span] = [column * width, flags & WIDE ? 2 * width : width];
    setColour(ink);
    if (!drawShape(pen, symbol, left, top, width, height)) {
      if (lastFont !== (flags & (BOLD | WIDE))) {
        lastFont = flags & (BOLD | WIDE);
        const size = flags & WIDE ? 0.85 * height : cell.fontSize;
        pen.font = `${flags & BOLD ? "bold" : ""} ${size}px ${FONTS}`;
      }
      pen.fillText(symbol, left + span / 2, top + Math.round(0.79 * height), 1.15 * span);
    }
    const thickness = Math.ceil(width / 10);
    if (flags & UNDERLINED) pen.fillRect(left, top + height - thickness, span, thickness);
    if (flags & CROSSED_OUT) pen.fillRect(left, top + height / 2, span, thickness);
  }
  pen.restore();
}
