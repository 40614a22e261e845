// Keeps the address a link to what is on screen.

import { entry, keepTabState, newEntry } from "./tab-state.js";

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** Browsers limit how often the address may change, so it waits for this many quiet milliseconds. */
const QUIET = 200;

let waiting = 0;
let shown = location.hash;

/**
 * It throws the reason, as a text, if the map is too large for a link.
 * @param {Page} page
 */
export function setAddress(page) {
  show(page.fragment());
}

/** @param {string} fragment */
function show(fragment) {
  if (`#${fragment}` !== location.hash) history.replaceState(entry, "", `#${fragment}`);
  shown = location.hash;
}

/** Has the page load again for any other address, since another link to it loads nothing by itself. */
export function listenToAddress() {
  history.replaceState(entry, "");
  addEventListener("popstate", () => {
    // An address that is entered has no state, even if it is the one that was there already.
    history.replaceState(history.state ?? (location.hash === shown ? entry : newEntry()), "");
    if (history.state === entry) return;
    clearTimeout(waiting);
    location.reload();
  });
}

/** @param {Page} page */
export function setAddressSoon(page) {
  clearTimeout(waiting);
  waiting = window.setTimeout(() => {
    keepTabState(page);
    try {
      setAddress(page);
    } catch {
      // No link is better than a link to something else.
      show("");
    }
  }, QUIET);
}
