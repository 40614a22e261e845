// Keeps the address a link to what is on screen.

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** Browsers limit how often the address may change, so it waits for this many quiet milliseconds. */
const QUIET = 200;

let waiting = 0;

/**
 * It throws the reason, as a text, if the map is too large for a link.
 * @param {Page} page
 */
export function setAddress(page) {
  const fragment = `#${page.fragment()}`;
  if (fragment !== location.hash) history.replaceState(null, "", fragment);
}

export function stopSettingAddress() {
  clearTimeout(waiting);
}

/** @param {Page} page */
export function setAddressSoon(page) {
  stopSettingAddress();
  waiting = window.setTimeout(() => {
    try {
      setAddress(page);
    } catch {
      // No link is better than a link to something else.
      history.replaceState(null, "", "#");
    }
  }, QUIET);
}
