// Keeps the address a link to what is on screen, with an entry in the tab's history for each map.

import { currentEntry, keepTabState, newEntry, takeEntry } from "./tab-state.js";

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** Safari lets the address change only 100 times in 30 seconds. */
const MILLISECONDS_BETWEEN_CHANGES = 350;

let waiting = 0;
let shown = location.hash;
/** How many maps and lessons the viewer had opened when this entry of the history began. */
let openings = 0;
let hadDialog = false;

/**
 * It throws the reason, as a text, if the map is too large for a link.
 * @param {Page} page
 */
export function setAddress(page) {
  show(page.fragment());
}

/** @param {string} fragment */
function show(fragment) {
  if (`#${fragment}` !== location.hash) history.replaceState(currentEntry(), "", `#${fragment}`);
  shown = location.hash;
}

/**
 * Has the page load again for any other address, since another link to it loads nothing by itself.
 * @param {Page} page
 */
export function listenToAddress(page) {
  openings = page.openings();
  history.replaceState(currentEntry(), "");
  addEventListener("popstate", () => {
    // An address that is entered has no state, even if it is the one that was there already.
    history.replaceState(
      history.state ?? (location.hash === shown ? currentEntry() : newEntry()),
      "",
    );
    if (history.state === currentEntry()) return;
    // `waiting` stays set, so that play does not write over the entry before the page has gone.
    clearTimeout(waiting);
    location.reload();
  });
}

/**
 * Brings this entry of the history up to date, as must be done before another map takes the screen.
 * @param {Page} page
 */
export function keepScreen(page) {
  clearTimeout(waiting);
  waiting = 0;
  keepTabState(page);
  try {
    setAddress(page);
  } catch {
    // No link is better than a link to something else.
    show("");
  }
}

/** @param {Page} page */
export function followScreen(page) {
  if (openings !== page.openings()) {
    openings = page.openings();
    takeEntry(newEntry());
    history.pushState(currentEntry(), "");
    keepScreen(page);
  } else if (page.has_dialog() && !hadDialog) {
    // Any dialog may lead to another map.
    keepScreen(page);
  } else {
    waiting ||= window.setTimeout(() => keepScreen(page), MILLISECONDS_BETWEEN_CHANGES);
  }
  hadDialog = page.has_dialog();
}
