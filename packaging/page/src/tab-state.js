// Keeps what a reload brings back, in the tab's own storage. Each entry of the tab's history has its own.

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** Holds the name of the entry that last kept the tab's state. */
const LATEST = "mirrorbeam.tab";

/** An entry's name is its `history.state`. A link that is followed has none yet. */
export const entry = String(history.state ?? reloadedEntry() ?? newEntry());

const key = `${LATEST}.${entry}`;

export function newEntry() {
  return String(Math.random());
}

/** A reload drops the state if the address moves on while the page is being fetched. */
function reloadedEntry() {
  const [arrival] = performance.getEntriesByType("navigation");
  const isReload = arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
  return isReload ? read(LATEST) : undefined;
}

export function readTabState() {
  return read(key);
}

/** @param {string} key */
function read(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return undefined;
  }
}

/**
 * Says whether it was kept. If not, no older one is left, and a reload opens the address.
 * @param {Page} page
 */
export function keepTabState(page) {
  const tabState = page.tab_state();
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(LATEST, entry);
    if (tabState) sessionStorage.setItem(key, tabState);
    return Boolean(tabState);
  } catch {
    return false;
  }
}
