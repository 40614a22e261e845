// The message that stands over the screen.

import { element } from "./elements.js";

const message = element("message", HTMLElement);
let fading = 0;

/**
 * Shows a text until the user does something else, or for some seconds.
 * @param {string} text
 * @param {number} [seconds]
 */
export function warn(text, seconds) {
  clearTimeout(fading);
  if (seconds) fading = window.setTimeout(dismiss, seconds * 1000);
  message.hidden = false;
  element("message-text", HTMLElement).textContent = text;
}

function dismiss() {
  message.hidden = true;
}

/** Whatever the user does next may make a message untrue. Esc does nothing else while one is shown. */
export function listenToMessage() {
  const first = { capture: true };
  addEventListener(
    "keydown",
    (event) => {
      // These only lead up to a shortcut, or to a button.
      if (message.hidden || ["Shift", "Control", "Alt", "Meta", "Tab"].includes(event.key)) return;
      if (event.key === "Escape") event.stopImmediatePropagation();
      dismiss();
    },
    first,
  );
  for (const type of ["paste", "drop"]) addEventListener(type, dismiss, first);
  addEventListener(
    "pointerdown",
    ({ target }) => message.contains(/** @type {Node} */ (target)) || dismiss(),
    first,
  );
  element("dismiss", HTMLElement).addEventListener("click", dismiss);
}
