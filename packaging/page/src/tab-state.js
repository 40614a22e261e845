// Keeps what a reload brings back, in the tab's own storage. Each entry of the tab's history has its own.

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** Holds the name of the entry that last kept the tab's state. */
const LATEST = "mirrorbeam.tab";

/** An entry's name is its `history.state`. A link that is followed has none yet. */
let entry = String(history.state ?? reloadedEntry() ?? newEntry());

export function currentEntry() {
  return entry;
}

/** @param {string} name */
export function takeEntry(name) {
  entry = name;
}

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
  return read(`${LATEST}.${entry}`);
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
  const [key, tabState] = [`${LATEST}.${entry}`, page.tab_state()];
  const keep = () => {
    try {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(LATEST, entry);
      if (tabState) sessionStorage.setItem(key, tabState);
      return true;
    } catch {
      return false;
    }
  };
  return (keep() || (forgetOtherEntries() && keep())) && Boolean(tabState);
}

/** It makes room. Those entries still have their addresses, and their edits are in drafts. */
function forgetOtherEntries() {
  if (read(LATEST) === undefined) return false;
  const others = Object.keys(sessionStorage).filter((key) => key.startsWith(`${LATEST}.`));
  for (const key of others) sessionStorage.removeItem(key);
  return true;
}
