// Keeps what a reload brings back, in the tab's own storage. Each entry of the tab's history has its own.

/** @typedef {import("../generated/mirrorbeam.js").Page} Page */

/** A reload or a step back keeps an entry's state, and a link that is followed has none. */
export const entry = typeof history.state === "string" ? history.state : String(Math.random());

const key = `mirrorbeam.tab.${entry}`;

export function readRecord() {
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
    if (record) sessionStorage.setItem(key, record);
    return Boolean(record);
  } catch {
    return false;
  }
}
