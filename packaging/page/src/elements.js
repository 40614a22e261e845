// The parts of index.html.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const room = element("room", HTMLElement);
export const canvas = element("screen", HTMLCanvasElement);
export const typed = element("typed", HTMLInputElement);
export const isTouched = matchMedia("(pointer: coarse)");
