// The mouse and fingers, passed on to the viewer.

import { canvas, room, typed } from "./elements.js";
import { forgetTyping } from "./keys.js";
import { cellAt } from "./screen.js";

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */
/** @typedef {(action: string, cell: [number, number]) => void} Point */

/** A touchpad scrolls a few pixels at a time. This many make one notch of a wheel. */
const NOTCH = 50;
/** A finger that moves less than this many pixels is tapping. */
const WOBBLE = 10;

/**
 * @param {Page} page
 * @param {() => void} update
 */
export function listenToPointer(page, update) {
  /** @type {Point} */
  const point = (action, cell) => {
    if (action.startsWith("press")) {
      forgetTyping();
      if (document.activeElement !== typed) canvas.focus({ preventScroll: true });
    }
    page.point(action, ...cell);
    update();
  };
  listenToMouse(point);
  listenToFingers(page, point, update);
}

/** @param {Point} point */
function listenToMouse(point) {
  /** @type {(type: `pointer${"down" | "move" | "up" | "cancel"}`, action: (event: PointerEvent) => string) => void} */
  const listen = (type, action) =>
    canvas.addEventListener(type, (event) => {
      if (event.pointerType !== "touch") point(action(event), cellAt(event));
    });
  listen("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    return event.button === 2 ? "press-right" : "press";
  });
  listen("pointermove", (event) => (event.buttons ? "drag" : "move"));
  listen("pointerup", () => "release");
  listen("pointercancel", () => "release");
  // The focus has been placed, and the right button erases.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  let scrolled = 0;
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey || room.scrollHeight > room.clientHeight) return;
    event.preventDefault();
    scrolled += event.deltaY;
    if (Math.abs(scrolled) < NOTCH) return;
    point(scrolled < 0 ? "wheel-up" : "wheel-down", cellAt(event));
    scrolled = 0;
  });
}

/**
 * A tap counts when the finger lifts. A drag shows as it goes, and is taken back if a second finger lands.
 * @param {Page} page
 * @param {Point} point
 * @param {() => void} update
 */
function listenToFingers(page, point, update) {
  /** @type {{first: PointerEvent, from: [number, number], drags: boolean, rowsToANotch?: number, hasMoved: boolean, swipedTo: number} | undefined} */
  let finger;
  const cancel = () => {
    finger = undefined;
    page.cancel_drag();
    update();
  };

  addEventListener("pointerdown", (first) => {
    if (first.pointerType !== "touch") return;
    if (!first.isPrimary) return cancel();
    const from = cellAt(first);
    const [drags, rowsToANotch] = [page.drags_from(...from), page.rows_to_a_notch(...from)];
    const isOnScreen = first.target === canvas;
    finger = isOnScreen
      ? { first, from, drags, rowsToANotch, hasMoved: false, swipedTo: from[1] }
      : undefined;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerId !== finger?.first.pointerId) return;
    const { first, from, drags, rowsToANotch } = finger;
    if (!finger.hasMoved) {
      if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < WOBBLE) return;
      finger.hasMoved = true;
      if (drags) point("press", from);
    }
    const cell = cellAt(event);
    if (drags) point("drag", cell);
    while (rowsToANotch && Math.abs(cell[1] - finger.swipedTo) >= rowsToANotch) {
      const isDownward = cell[1] > finger.swipedTo;
      finger.swipedTo += isDownward ? rowsToANotch : -rowsToANotch;
      point(isDownward ? "wheel-up" : "wheel-down", from);
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerId !== finger?.first.pointerId) return;
    if (!finger.hasMoved && page.is_text_field_at(...finger.from)) typed.focus();
    if (!finger.hasMoved) point("press", finger.from);
    point("release", cellAt(event));
    finger = undefined;
  });
  canvas.addEventListener("pointercancel", (event) => event.pointerType === "touch" && cancel());
  // Otherwise the browser takes the finger, to scroll with.
  canvas.addEventListener(
    "touchmove",
    (event) => (finger?.drags || finger?.rowsToANotch) && event.preventDefault(),
    { passive: false },
  );
}
