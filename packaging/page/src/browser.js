// What the viewer asks of the browser. src/host/page/browser.rs declares the same functions.

export { warn } from "./message.js";
export { paintPage, paintRow, sizeScreen } from "./screen.js";

/**
 * The newer clipboard API answers only later, and not at all on a plain HTTP host.
 * @param {string} text
 */
export function copy(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Where storage is refused, even a look at it throws. It is then empty, and `store` says why.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function stored(key) {
  return withStorage((storage) => storage.getItem(key));
}

export function storedKeys() {
  return withStorage(Object.keys) ?? [];
}

/** @param {string} key */
export function forget(key) {
  withStorage((storage) => storage.removeItem(key));
}

/**
 * @param {string} key
 * @param {string} value
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, value);
    return undefined;
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "refused";
  }
}
