// Keeps what a reload brings back, in the tab's own storage. Each entry of the tab's history has its own.

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** Holds the name of the entry that last kept a record. */
const LATEST = "mirrorbeam.tab";

/** An entry's name is its state. A link that is followed has none yet. */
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

export function readRecord() {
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
export function keepRecord(page) {
  const record = page.record();
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(LATEST, entry);
    if (record) sessionStorage.setItem(key, record);
    return Boolean(record);
  } catch {
    return false;
  }
}
