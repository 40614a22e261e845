// Keys, typing and pastes, passed on to the viewer.

import { keepScreen } from "./address.js";
import { canvas, isTouched, typed } from "./elements.js";

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** What the viewer has been given of our hidden field's text. */
let passedOn = "";

/** The viewer's own field may be about to differ from ours, by a move of its cursor or by closing. */
export function forgetTyping() {
  [typed.value, passedOn] = ["", ""];
}

/**
 * While the viewer has a text field, an input method may compose in our hidden one. A phone's keyboard
 * would cover the screen, so there it waits to be asked for.
 * @param {Page} page
 */
export function placeFocus(page) {
  const isTyping = page.is_typing();
  if (!isTyping) forgetTyping();
  if (!isTyping && document.activeElement === typed) canvas.focus({ preventScroll: true });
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
    // An input method may change a letter after its key, so the hidden field takes all typing.
    const isText = [...event.key].length === 1 || (event.key === "Backspace" && typed.value !== "");
    if (event.target === typed && isText && !control) return;
    // With a Korean layout on, Ctrl-S comes as Ctrl-ㄴ.
    const name = control && event.key > "~" ? event.code.replace("Key", "") : event.key;
    if (page.press(name, control, event.shiftKey)) {
      event.preventDefault();
      forgetTyping();
      update();
    }
  });

  // A syllable changes as it is typed: within a composition, or in WebKit by replacing the letter before
  // the cursor. So the field keeps its text, and whatever has changed in that is taken back.
  typed.addEventListener("input", () => {
    const [before, now] = [[...passedOn], [...typed.value]];
    const differsAt = before.findIndex((symbol, at) => symbol !== now[at]);
    const kept = differsAt < 0 ? before.length : differsAt;
    passedOn = typed.value;
    for (const _ of before.slice(kept)) page.press("Backspace", false, false);
    for (const symbol of now.slice(kept)) page.press(symbol, false, false);
    update();
  });

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    forgetTyping();
    keepScreen(page);
    page.paste(text);
    update();
  });
}
