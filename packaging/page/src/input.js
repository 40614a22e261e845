// Keys, pastes, the mouse and fingers, passed on to the viewer.

import { canvas, isTouched, room, typed } from "./elements.js";
import { cellAt } from "./screen.js";

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** A touchpad scrolls a few pixels at a time. This many make one notch of a wheel. */
const NOTCH = 50;

/**
 * While the viewer has a text field, an input method may compose in our hidden one. A phone's keyboard
 * would cover the screen, so there it waits to be asked for.
 * @param {Page} page
 */
export function placeFocus(page) {
  const isTyping = page.is_typing();
  if (!isTyping && document.activeElement === typed) canvas.focus();
  if (isTyping && document.activeElement === canvas && !isTouched.matches) typed.focus();
}

/** @param {Event} event */
function isForViewer({ target }) {
  return target === canvas || target === typed || target === document.body;
}

/**
 * @param {Page} page
 * @param {() => void} update
 */
export function listenToKeys(page, update) {
  addEventListener("keydown", (event) => {
    const isAltGraph = event.getModifierState("AltGraph");
    if (!isForViewer(event) || event.isComposing || (event.altKey && !isAltGraph)) return;
    const control = (event.ctrlKey || event.metaKey) && !isAltGraph;
    // With a Korean layout on, Ctrl-S comes as Ctrl-ㄴ.
    const name = control && event.key > "~" ? event.code.replace("Key", "") : event.key;
    if (page.press(name, control, event.shiftKey)) {
      event.preventDefault();
      update();
    }
  });

  // A syllable changes as it is composed, so what was passed on before is taken back.
  let passedOn = "";
  const passOn = () => {
    for (const _ of passedOn) page.press("Backspace", false, false);
    passedOn = typed.value;
    for (const symbol of passedOn) page.press(symbol, false, false);
    update();
  };
  const startAfresh = () => {
    [typed.value, passedOn] = ["", ""];
  };
  typed.addEventListener("input", (event) => {
    if (page.is_typing()) passOn();
    if (!event.isComposing) startAfresh();
  });
  typed.addEventListener("compositionend", startAfresh);

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    page.paste(text);
    update();
  });
}

/**
 * @param {Page} page
 * @param {() => void} update
 */
export function listenToPointer(page, update) {
  /** @type {(action: string, event: MouseEvent) => void} */
  const point = (action, event) => {
    page.point(action, ...cellAt(event));
    update();
  };
  /** @type {(type: `pointer${"down" | "move" | "up" | "cancel"}`, action: (event: PointerEvent) => string) => void} */
  const listen = (type, action) =>
    room.addEventListener(type, (event) => event.isPrimary && point(action(event), event));

  listen("pointerdown", (event) => {
    room.setPointerCapture(event.pointerId);
    if (document.activeElement !== typed) canvas.focus();
    return event.button === 2 ? "press-right" : "press";
  });
  listen("pointermove", (event) => (event.buttons ? "drag" : "move"));
  listen("pointerup", () => "release");
  listen("pointercancel", () => "release");
  // The focus has been placed, and the right button erases.
  room.addEventListener("mousedown", (event) => event.preventDefault());
  room.addEventListener("contextmenu", (event) => event.preventDefault());

  let scrolled = 0;
  room.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    scrolled += event.deltaY;
    if (Math.abs(scrolled) < NOTCH) return;
    point(scrolled < 0 ? "wheel-up" : "wheel-down", event);
    scrolled = 0;
  });
}
